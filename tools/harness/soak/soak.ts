// Random play on the flash image, life after life, with the power cut at random instants.
import type { Firmware } from "../../compile/build.ts"
import { functionsBehind, functionsWithCode, placeAt, withSourceLines } from "../../compile/debug-info.ts"
import { powerOn } from "../power-on.ts"
import { UserError } from "../../terminal/errors.ts"
import { waitForBoot } from "../script.ts"
import { keysToPlace } from "../launcher.ts"
import { SETTINGS } from "../../saves/layouts.ts"
import { decode, encode, isIntact, type Save } from "../../saves/record.ts"
import { DeviceFault } from "../../virtual/fault.ts"
import type { Handheld } from "../../virtual/handheld.ts"
import { seededRandom } from "../../virtual/random.ts"
import { installProgram } from "../../virtual/store-edit.ts"
import { salvage } from "../../saves/salvage.ts"
import { readStore } from "../../virtual/store.ts"
import { Fingers } from "./fingers.ts"
import { HEAD_STARTS } from "./head-starts.ts"
import { CutCounts, Owner } from "./owner.ts"
import { PowerSwitch, type Cut } from "./power-switch.ts"
import { withFullLog, withSaves } from "./wear.ts"

export interface SoakPlan {
  minutes: number
  seed: number
  slowdown?: number
}

export interface SoakResult {
  deviceMs: number
  lives: number
  presses: number
  writes: number
  /** Device time in lives that began and ended with sound on. */
  soundOnMs: number
  leastFreeHeap: number
  /** What came of the cuts that fell inside a flash operation. */
  cuts: CutCounts
  /** For each folder of the firmware: how many of its functions ran, and the names of those that did not. */
  folders: Map<string, { ran: number; missed: string[] }>
}

/** Longer than any screen takes, "erase all" included. */
const STALL_MS = 10_000
/** Chance would hardly ever hit a write, so each long life is followed by short ones that are cut inside one. */
const LIVES_A_VISIT = 3
const SHORT_LIFE_MS = 20_000
/** The share of short lives that start with a full log, so that their first save compacts it. */
const COMPACTING_SHARE = 0.3
const ERASES_A_COMPACTION = 4
/** The share of power-ons at which sound that random play has switched off is left off. */
const SILENT_SHARE = 0.1

function coverage({ debug }: Firmware, pcs: Set<number>): SoakResult["folders"] {
  const ran = new Set([...pcs].flatMap(pc => functionsBehind(debug, pc)))
  const folders: SoakResult["folders"] = new Map()
  for (const entry of functionsWithCode(debug)) {
    const folder = entry.location && /^src\/.*(?=\/)/.exec(placeAt(debug, entry.location[0]).path)?.[0]
    if (!folder) continue
    const tally = folders.get(folder) ?? { ran: 0, missed: [] }
    folders.set(folder, tally)
    if (ran.has(entry)) tally.ran++
    else tally.missed.push(entry.name)
  }
  return new Map([...folders].sort())
}

function checkRecords(flash: Uint8Array): void {
  for (const [key, record] of readStore(flash)!.records)
    if (!isIntact(key, record)) throw new DeviceFault(`the record "${key}" fails its checksum`)
}

/** If the store has effects or music off, its settings with both on. */
function unmuted(flash: Uint8Array): Save | undefined {
  const record = readStore(flash)?.records.get("settings")
  const settings = record && decode(SETTINGS, record)
  if (!settings || (settings.effectsVolume && settings.musicVolume)) return undefined
  return encode(SETTINGS, { ...settings, effectsVolume: 3, musicVolume: 2 })
}

export function soak(
  runtime: WebAssembly.Module,
  firmware: Firmware,
  { minutes, seed, slowdown = 1 }: SoakPlan,
  onProgress?: (deviceMs: number) => void,
): SoakResult {
  const random = seededRandom(seed)
  const below = (limit: number): number => Math.floor(random() * limit)
  const cuts = new CutCounts()
  const result = { deviceMs: 0, lives: 0, presses: 0, writes: 0, soundOnMs: 0, leastFreeHeap: Infinity, cuts }
  const pcs = new Set<number>()
  const { games } = firmware
  // Each game, the settings, and the self-test from power-on, in turn.
  const places = games.length + 2
  const totalMs = minutes * 60_000
  const owner = new Owner(runtime, firmware.image)
  let flash = installProgram(runtime, firmware.image)
  owner.startAfresh(flash, 0)

  /** Even a short soak visits every place twice, and a long one has lives of many minutes. */
  function longLifeMs(place: number): number {
    const share = Math.min(totalMs / places / 2, 200_000) * (place < games.length ? 1 : 0.2)
    return share * (0.1 + 1.6 * random() ** 2)
  }

  function live(
    handheld: Handheld,
    power: PowerSwitch,
    place: number,
    isShort: boolean,
    isNearWin: boolean,
  ): void {
    const fingers = new Fingers(handheld, random)
    let frameAt = 0
    handheld.onFrame = ({ startMs }) => (frameAt = startMs)
    handheld.onFlashWrite = () => result.writes++
    handheld.onLog = line => {
      if (line.includes("ignored the record"))
        throw new DeviceFault(`the firmware refused its own record: ${line}`)
    }
    handheld.profile(pc => pcs.add(pc))
    try {
      if (place === places - 1) fingers.stick("b", 3000)
      waitForBoot(handheld)
      if (place < places - 1) {
        fingers.steer("a")
        fingers.steer(...keysToPlace(handheld, place), "a")
      }
      // Left to chance, most presses would be spent in menus.
      if (place < games.length && (isShort || isNearWin || random() < 0.7)) fingers.steer("a", "a", "a", "a")
      if (isNearWin) fingers.sweep()
      if (isShort) fingers.pause()

      const lifeMs = isShort ? SHORT_LIFE_MS : longLifeMs(place)
      power.cutMs = Math.min(handheld.nowMs + lifeMs, Math.max(handheld.nowMs, totalMs - result.deviceMs))
      const calm = isShort ? 0.3 : [0.3, 0.9, 0.98][below(3)]
      for (let gestures = 0; handheld.nowMs < power.cutMs; gestures++) {
        fingers.fidget(calm)
        if (handheld.nowMs - frameAt > STALL_MS) throw new DeviceFault("the loop has stopped turning")
        if (gestures % 16 === 0) result.leastFreeHeap = Math.min(result.leastFreeHeap, handheld.freeHeap())
      }
    } finally {
      result.presses += fingers.presses
    }
  }

  function goOnAfter({ flash: left, uncut, inside }: Cut): void {
    const aftermath = owner.recover(left, uncut)
    if (inside) cuts.add(aftermath)
    if (aftermath.outcome === "lost") {
      const where = inside ? `inside the ${inside.kind} at ${inside.offset}` : "between flash operations"
      throw new DeviceFault(`a power cut ${where} lost the program or finished saves. ${cuts.summary()}`)
    }
    owner.goOn(aftermath, result.deviceMs)
    flash = aftermath.flash
    checkRecords(flash)
  }

  for (; result.deviceMs < totalMs; result.lives++) {
    const visit = Math.floor(result.lives / LIVES_A_VISIT)
    const isShort = result.lives % LIVES_A_VISIT > 0
    const place = isShort ? below(games.length) : visit % places
    const compacts = isShort && random() < COMPACTING_SHARE
    const headStart = isShort || Math.floor(visit / places) % 2 ? undefined : HEAD_STARTS[games[place]]?.()
    const settings = random() < SILENT_SHARE ? undefined : unmuted(flash)
    const saves = [headStart, settings].filter(save => save !== undefined)
    if (saves.length) flash = withSaves(flash, saves)
    if (compacts) flash = withFullLog(flash)

    const handheld = powerOn(runtime, firmware, {
      flash,
      seed: seed + result.lives,
      slowdown,
      clipsWindows: true,
    })
    const power = new PowerSwitch(handheld, random)
    power.onOperation = before => owner.note(before, result.deviceMs + handheld.nowMs)
    // A save is two programs, and a compaction has two for each record.
    const compaction = compacts ? ERASES_A_COMPACTION + 2 * (readStore(flash)!.records.size + 1) : 0
    if (isShort) power.operationsLeft = below(compaction + 2)
    try {
      const cut = power.cutDuring(() => live(handheld, power, place, isShort, headStart !== undefined))
      result.deviceMs += handheld.nowMs
      if (!unmuted(flash) && !unmuted(salvage(cut.flash)?.flash ?? flash)) result.soundOnMs += handheld.nowMs
      goOnAfter(cut)
    } catch (error) {
      if (!(error instanceof DeviceFault)) throw error
      const when = `${(handheld.nowMs / 1000).toFixed(2)} s after power-on ${result.lives + 1}`
      const flags = `--seed ${seed} --minutes ${minutes}${slowdown === 1 ? "" : ` --slowdown ${slowdown}`}`
      throw new UserError(
        `The firmware failed ${when}, with ${flags}:\n` + withSourceLines(error.message, firmware.debug),
      )
    }
    onProgress?.(result.deviceMs)
  }
  return { ...result, folders: coverage(firmware, pcs) }
}
