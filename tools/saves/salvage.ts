// Gets from a store all the saves that can be had, and tells a power cut from other damage.
import { hasSpoiltHeader, latest, liveLog, otherLog, type Entry } from "../virtual/store-log.ts"
import { withBothLogs } from "../virtual/store-repair.ts"
import { isDeleted, STORE_BYTES } from "../virtual/store.ts"
import { problemOf, sameBytes, type Records } from "./check.ts"
import { t } from "../terminal/words.ts"

export interface Salvage {
  /** A store that mounts. If there is no `flaw`, the one given. */
  flash: Uint8Array
  /** "torn" is what a power cut leaves, and costs no finished save. */
  flaw?: "torn" | "damaged"
  /** The records that are whole. */
  records: Records
  /** Those of `records` that come from an earlier write or the other log, since the newest is gone. */
  spare: Records
  /** The records of which no copy is whole. */
  unreadable: Records
}

const isRecord = ({ key }: Entry): boolean => key.startsWith(":")
const isWhole = ({ key, value }: Entry): boolean => isDeleted(value) || !problemOf(key.slice(1), value)

function recordsOf(entries: Entry[]): Records {
  const present = entries.filter(entry => isRecord(entry) && !isDeleted(entry.value))
  return new Map(present.map(({ key, value }) => [key.slice(1), value.slice()]))
}

/** Undefined if `flash` is no store at all, as a blank one is not. */
export function salvage(flash: Uint8Array): Salvage | undefined {
  const log = liveLog(flash)
  if (!log) return undefined
  const newest = latest(log.entries)
  // A compaction copies every key, so one that only the other log has was lost from this one.
  const history = [...(otherLog(flash, log)?.entries ?? []), ...log.entries]
  const whole = latest(history.filter(entry => isRecord(entry) && isWhole(entry)))
  const records = recordsOf(whole)
  const spare = recordsOf(whole.filter(entry => !newest.includes(entry)))
  // A spare's bytes under another key are that same record, with damage in its key.
  const isMadeGood = ([key, record]: [string, Uint8Array]): boolean =>
    records.has(key) || [...spare.values()].some(copy => sameBytes(copy, record))
  const unreadable = new Map([...recordsOf(newest)].filter(save => !isMadeGood(save)))
  const found = { records, spare, unreadable }

  const isDamaged =
    log.damaged || hasSpoiltHeader(flash) || spare.size > 0 || (log.torn && unreadable.size > 0)
  if (isDamaged) {
    const program = newest.filter(({ key }) => key === "*prog")
    return { ...found, flaw: "damaged", flash: withBothLogs(flash, [...program, ...whole]) }
  }
  return log.torn ? { ...found, flaw: "torn", flash: withBothLogs(flash) } : { ...found, flash }
}

/** Why a file of `size` bytes that `salvage` does not take is refused. */
export function refusalOf(file: string, size: number): string {
  return size === STORE_BYTES
    ? t("{file}: not a Pocket Arcade backup: it holds no store that can be read.", { file })
    : t("{file}: not a Pocket Arcade backup: it has {size} bytes, not {wanted}.", {
        file,
        size: String(size),
        wanted: String(STORE_BYTES),
      })
}
