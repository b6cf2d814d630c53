import { buildFirmware, type BuildOptions, type Firmware } from "../compile/build.ts"
import { loadRuntime } from "../compile/runtime.ts"
import { count } from "../compile/sizes.ts"
import { UserError } from "../terminal/errors.ts"
import { HEAP_SLACK_BYTES, soakHeap } from "../harness/soak/heap.ts"
import { soak } from "../harness/soak/soak.ts"
import { columns } from "../terminal/table.ts"

interface SoakOptions extends BuildOptions {
  minutes: number
  seed: number
  slowdown: number
  heap?: number
}

function checkHeap(runtime: WebAssembly.Module, firmware: Firmware, wanted: number, slowdown: number): void {
  const { changes, saves, freeBytes } = soakHeap(runtime, firmware, wanted, slowdown)
  const [first, least] = [freeBytes[0], Math.min(...freeBytes)]
  console.log(
    `${count(changes)} changes of game and ${count(saves)} saves on the virtual ${firmware.board.id}.\n` +
      `Heap free at the launcher: ${count(first)} bytes after the first round of all games, ` +
      `${count(freeBytes.at(-1)!)} after the last, ${count(least)} at the least.`,
  )
  if (first - least > HEAP_SLACK_BYTES)
    throw new UserError(`The heap leaks: ${count(first - least)} bytes went.`)
}

function playAtRandom(runtime: WebAssembly.Module, firmware: Firmware, options: SoakOptions): void {
  const minutes = (ms: number): string => (ms / 60_000).toFixed(1)
  const show = (text: string): unknown => process.stderr.isTTY && process.stderr.write(`\r\x1b[K${text}`)
  const result = soak(runtime, firmware, options, ms => show(`${minutes(ms)} of ${options.minutes} minutes`))
  show("")
  const rows = [...result.folders].map(([folder, { ran, missed }]) => [
    folder,
    `${ran} of ${ran + missed.length}`,
    missed.join(" "),
  ])
  console.log(
    `${minutes(result.deviceMs)} minutes on the virtual ${firmware.board.id} with no exception, watchdog or lack of memory.\n` +
      `${count(result.presses)} presses, ${count(result.lives)} power-ons, ${count(result.writes)} writes to flash, ` +
      `least heap free ${count(result.leastFreeHeap)} bytes, ` +
      `sound on for ${Math.round((100 * result.soundOnMs) / result.deviceMs)}% of the time.\n` +
      `${result.cuts.summary()}\n\n${columns([["", "Functions run", "Not run"], ...rows])}`,
  )
}

export async function action(options: SoakOptions): Promise<void> {
  const [firmware, runtime] = await Promise.all([buildFirmware(options), loadRuntime()])
  if (options.heap) checkHeap(runtime, firmware, options.heap, options.slowdown)
  else playAtRandom(runtime, firmware, options)
}
