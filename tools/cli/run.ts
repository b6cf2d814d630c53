import { existsSync } from "node:fs"
import { Option, type Command } from "commander"
import { buildFirmware, type BuildOptions } from "../compile/build.ts"
import { loadBoard } from "../project/boards/boards.ts"
import { withSourceLines } from "../compile/debug-info.ts"
import { ignoredRecord } from "../compile/explain-runtime.ts"
import { powerOn } from "../harness/power-on.ts"
import { loadRuntime } from "../compile/runtime.ts"
import { UserError } from "../terminal/errors.ts"
import { readText, writeWhole } from "../disk/files.ts"
import { Recorder, toPng } from "../harness/capture.ts"
import {
  bootHolding,
  parseScript,
  playScript,
  SCRIPT_HELP,
  waitForBoot,
  type Step,
} from "../harness/script.ts"
import { readStoreFile } from "../saves/store-file.ts"
import { hasKey, KEYS, type Key } from "../virtual/board.ts"
import { DeviceFault } from "../virtual/fault.ts"
import { withBothLogs } from "../virtual/store-repair.ts"
import { wholeNumber } from "../terminal/arguments.ts"
import { withBuildOptions, withSlowdownOption } from "./options.ts"

interface RunOptions extends BuildOptions {
  board: string
  keys: string
  seed: number
  slowdown: number
  flash?: string
  png?: string
  gif?: string
  log?: boolean
  hold?: Key
}

export function readScript({ keys, board }: Pick<RunOptions, "keys" | "board">): Step[] {
  const { wiring } = loadBoard(board)
  const available = KEYS.filter(key => hasKey(wiring, key))
  // No step holds a slash or ends in a suffix, so a path is never mistaken for a script.
  const isFile =
    /^[^\n#]*([/\\][^\n#]*|\.[a-z]{2,})$/i.test(keys) || (existsSync(keys) && !KEYS.some(key => key === keys))
  return isFile ? parseScript(readText(keys, 1e6), keys, available) : parseScript(keys, "--keys", available)
}

async function run(options: RunOptions): Promise<void> {
  const steps = readScript(options)
  const flash =
    options.flash && existsSync(options.flash) ? readStoreFile(options.flash, console.log) : undefined
  const [firmware, runtime] = await Promise.all([buildFirmware(options), loadRuntime()])
  const { seed, slowdown } = options
  const handheld = powerOn(runtime, firmware, { flash, seed, slowdown, clipsWindows: true })
  handheld.onLog = line => {
    const ignored = ignoredRecord(line)
    if (ignored) console.log(withSourceLines(ignored, firmware.debug))
    else if (options.log && /^[>*] /.test(line)) console.log(line)
  }
  const recorder = options.gif ? new Recorder() : undefined
  let booted = false
  try {
    if (options.hold) bootHolding(handheld, options.hold)
    else waitForBoot(handheld)
    booted = true
    recorder?.look(handheld)
    playScript(handheld, steps, recorder && (ms => recorder.run(handheld, ms)))
  } catch (error) {
    if (!(error instanceof DeviceFault)) throw error
    const when = `${(handheld.nowMs / 1000).toFixed(2)} s after power-on`
    const { id, entry } = firmware.board
    const hint = booted
      ? ""
      : `\nDo the controller, clock and backlight in ${entry} agree with boards/${id}.board.json?`
    throw new UserError(
      `The firmware failed ${when}:\n${withSourceLines(error.message, firmware.debug)}${hint}`,
    )
  }
  if (options.png) writeWhole(options.png, await toPng(handheld.picture()))
  if (recorder) writeWhole(options.gif!, await recorder.toGif())
  if (options.flash) writeWhole(options.flash, withBothLogs(handheld.flash()))
  console.log(
    `Ran ${(handheld.nowMs / 1000).toFixed(2)} s of device time on the virtual ${firmware.board.id}.`,
  )
}

export function addRun(program: Command): void {
  withSlowdownOption(withBuildOptions(program.command("run")))
    .description("play a script of presses on the virtual handheld, headless and the same every time")
    .option("--keys <script>", "the script, or a file that holds it", "")
    .option("--seed <n>", "the seed of the chip's random source", wholeNumber(0, 2 ** 32 - 1), 1)
    .option("--flash <file>", "start from the saves in this file, if it exists, and write them back")
    .option("--png <file>", "write the last picture")
    .option("--gif <file>", "record the whole run")
    .option("--log", "print the firmware's log")
    .addOption(
      new Option("--hold <key>", "hold a key while the power comes on: b opens the self-test").choices(KEYS),
    )
    .addHelpText(
      "after",
      `${SCRIPT_HELP}\n\nExample:\n  pocket-arcade run --keys "a a a a left up right" --png 2048.png`,
    )
    .action(run)
}
