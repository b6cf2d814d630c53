import { existsSync } from "node:fs"
import { buildFirmware, type BuildOptions } from "../compile/build.ts"
import { loadBoard } from "../project/boards/boards.ts"
import { withSourceLines } from "../compile/debug-info.ts"
import { ignoredRecord } from "../compile/explain-runtime.ts"
import { powerOn } from "../harness/power-on.ts"
import { loadRuntime } from "../compile/runtime.ts"
import { UserError } from "../terminal/errors.ts"
import { readText, writeWhole } from "../disk/files.ts"
import { Recorder, toPng } from "../harness/capture.ts"
import { bootHolding, parseScript, playScript, waitForBoot, type Step } from "../harness/script.ts"
import { takeOverStoreFile } from "../flash/archive.ts"
import { hasKey, KEYS, type Key } from "../virtual/board.ts"
import { DeviceFault } from "../virtual/fault.ts"
import { withBothLogs } from "../virtual/store-repair.ts"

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

export async function action(options: RunOptions): Promise<void> {
  const steps = readScript(options)
  const flash =
    options.flash && existsSync(options.flash) ? takeOverStoreFile(options.flash, console.log) : undefined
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
