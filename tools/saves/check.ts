// Judges a backup's records before they replace any. The page uses this too, so it imports nothing of Node's.
import { RECORD_HEADER_BYTES } from "../formats.ts"
import { isCorrection } from "./layouts.ts"
import { isIntact, type Save } from "./record.ts"
import { t } from "../terminal/words.ts"

/** Key, a zero and value must fit one Jacdac packet. The runtime aborts when it reads a longer record. */
const MOST_BYTES = 232

export type Records = Map<string, Uint8Array>

export interface RecordProblem {
  key: string
  /** A clause, such as "its checksum is wrong". */
  problem: string
}

export function problemOf(key: string, record: Uint8Array): string | undefined {
  const room = MOST_BYTES - new TextEncoder().encode(key).length - 1
  if (record.length < RECORD_HEADER_BYTES)
    return t("it is too short: it has {length} of its header's {header} bytes", {
      length: String(record.length),
      header: String(RECORD_HEADER_BYTES),
    })
  if (record.length > room)
    return t("it is too long: it has {length} bytes, and {room} fit", {
      length: String(record.length),
      room: String(room),
    })
  return isIntact(key, record) ? undefined : t("its checksum is wrong")
}

/** The damaged records. One of an unknown key or version passes, as it may be another game's or release's. */
export function checkRecords(records: Iterable<Save>): RecordProblem[] {
  return [...records].flatMap(([key, record]) => {
    const problem = problemOf(key, record)
    return problem ? [{ key, problem }] : []
  })
}

/** Display corrections belong to a board, and are no save. */
export function hasNoSaves(records: Records): boolean {
  return [...records.keys()].every(isCorrection)
}

export function sameBytes(a?: Uint8Array, b?: Uint8Array): boolean {
  return !!a && !!b ? a.length === b.length && a.every((byte, i) => byte === b[i]) : a === b
}

export function sameRecords(a: Records, b: Records): boolean {
  return a.size === b.size && [...a].every(([key, value]) => sameBytes(value, b.get(key)))
}
