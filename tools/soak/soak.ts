// Random play on the flash image, life after life, with the power cut in between.
import type { Firmware } from "../build/build.ts"
import { functionAt, placeAt, withSourceLines } from "../build/debug-info.ts"
import { powerOn } from "../build/power-on.ts"
import { UserError } from "../errors.ts"
import { waitForBoot } from "../run/script.ts"
import { isIntact } from "../saves/record.ts"
import type { Key } from "../virtual/board.ts"
import { DeviceFault } from "../virtual/fault.ts"
import type { Handheld } from "../virtual/handheld.ts"
import { seededRandom } from "../virtual/random.ts"
import { readStore } from "../virtual/store.ts"
import { Fingers } from "./fingers.ts"
import { HEAD_STARTS } from "./head-starts.ts"

export interface SoakResult {
  deviceMs: number
  lives: number
  presses: number
  writes: number
  leastFreeHeap: number
  /** For each folder of the firmware: how many of its functions ran, and the names of those that did not. */
  folders: Map<string, { ran: number; missed: string[] }>
}

/** Longer than any screen takes, "erase all" included. */
const STALL_MS = 10_000

function coverage({ debug }: Firmware, pcs: Set<number>): SoakResult["folders"] {
  const ran = new Set([...pcs].map(pc => functionAt(debug, pc)))
  const folders: SoakResult["folders"] = new Map()
  for (const entry of debug.functions) {
    const folder = entry.location && /^src\/.*(?=\/)/.exec(placeAt(debug, entry.location[0]).path)?.[0]
    if (!folder) continue
    const tally = folders.get(folder) ?? { ran: 0, missed: [] }
    folders.set(folder, tally)
    if (ran.has(entry)) tally.ran++
    else tally.missed.push(entry.name)
  }
  return new Map([...folders].sort())
}

/** What the next boot would find must be whole. */
function checkStore(flash: Uint8Array, { image }: Firmware): void {
  const store = readStore(flash)
  if (store?.program?.length !== image.length) throw new DeviceFault("the store has lost its program")
  for (const [key, record] of store.records)
    if (!isIntact(key, record)) throw new DeviceFault(`the record "${key}" fails its checksum`)
}

export function soak(
  runtime: WebAssembly.Module,
  firmware: Firmware,
  { minutes, seed }: { minutes: number; seed: number },
  onProgress?: (deviceMs: number) => void,
): SoakResult {
  const random = seededRandom(seed)
  const result = { deviceMs: 0, lives: 0, presses: 0, writes: 0, leastFreeHeap: Infinity }
  const pcs = new Set<number>()
  // Each game, the settings, and the self-test from power-on, in turn.
  const places = firmware.games.length + 2
  const totalMs = minutes * 60_000

  function live(handheld: Handheld): void {
    const place = result.lives % places
    const fingers = new Fingers(handheld, random)
    let frameAt = 0
    handheld.onFrame = ({ startMs }) => (frameAt = startMs)
    handheld.onFlashWrite = () => result.writes++
    handheld.onLog = line => {
      if (line.includes("set aside")) throw new DeviceFault(`the firmware refused its own record: ${line}`)
    }
    handheld.profile(pc => pcs.add(pc))
    if (place === places - 1) fingers.stick("b", 3000)
    waitForBoot(handheld)
    if (place < places - 1) fingers.steer("a", ...Array<Key>(place).fill("right"), "a")
    // Left to chance, most presses would be spent in menus.
    if (place < firmware.games.length && random() < 0.7) fingers.steer("a", "a", "a", "a")

    // Even a short soak visits every place twice, and a long one has lives of many minutes.
    const share = Math.min(totalMs / places / 2, 200_000) * (place < firmware.games.length ? 1 : 0.2)
    const endMs = Math.min(handheld.nowMs + share * (0.1 + 1.6 * random() ** 2), totalMs - result.deviceMs)
    const calm = [0.3, 0.9, 0.98][Math.floor(random() * 3)]
    for (let gestures = 0; handheld.nowMs < endMs; gestures++) {
      fingers.fidget(calm)
      if (handheld.nowMs - frameAt > STALL_MS) throw new DeviceFault("the loop has stopped turning")
      if (gestures % 16 === 0) result.leastFreeHeap = Math.min(result.leastFreeHeap, handheld.freeHeap())
    }
    result.presses += fingers.presses
  }

  for (let flash: Uint8Array | undefined; result.deviceMs < totalMs; result.lives++) {
    const headStart =
      Math.floor(result.lives / places) % 2 ? undefined : HEAD_STARTS[firmware.games[result.lives % places]]
    const records = headStart && [headStart()]
    const handheld = powerOn(runtime, firmware, {
      flash,
      records,
      seed: seed + result.lives,
      clipsWindows: true,
    })
    try {
      live(handheld)
      // The virtual handheld stops only between ticks, so never inside a write.
      checkStore((flash = handheld.flash()), firmware)
    } catch (error) {
      if (!(error instanceof DeviceFault)) throw error
      const when = `${(handheld.nowMs / 1000).toFixed(2)} s after power-on ${result.lives + 1}`
      throw new UserError(
        `The firmware failed ${when}, with --seed ${seed} --minutes ${minutes}:\n` +
          withSourceLines(error.message, firmware.debug),
      )
    }
    result.deviceMs += handheld.nowMs
    onProgress?.(result.deviceMs)
  }
  return { ...result, folders: coverage(firmware, pcs) }
}
