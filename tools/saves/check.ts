// Judges a backup's records before they replace any. The page uses this too, so it imports nothing of Node's.
import { RECORD_HEADER_BYTES } from "../formats.ts"
import { PANEL } from "./layouts.ts"
import { isIntact, type Save } from "./record.ts"

/** Key, a zero and value must fit one Jacdac packet. The runtime aborts when it reads a longer record. */
const MOST_BYTES = 232

type Records = Map<string, Uint8Array>

export interface RecordProblem {
  key: string
  /** A clause, such as "its checksum is wrong". */
  problem: string
}

function problemOf(key: string, record: Uint8Array): string | undefined {
  const room = MOST_BYTES - new TextEncoder().encode(key).length - 1
  if (record.length < RECORD_HEADER_BYTES)
    return `it is too short: it has ${record.length} of its header's ${RECORD_HEADER_BYTES} bytes`
  if (record.length > room) return `it is too long: it has ${record.length} bytes, and ${room} fit`
  return isIntact(key, record) ? undefined : "its checksum is wrong"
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
  return [...records.keys()].every(key => key === PANEL.key)
}

export interface RestorePlan {
  /** What the handheld holds afterwards. */
  records: Records
  /** The keys of its good records that stay because the backup's are damaged, that change, and that go. */
  kept: string[]
  replaced: string[]
  removed: string[]
}

const goodOnes = (records: Records): Records =>
  new Map([...records].filter(([key, record]) => !problemOf(key, record)))

/** The backup's good records, and in place of each damaged one the handheld's `own` good copy, if any. */
export function planRestore(backup: Records, own: Records): RestorePlan {
  const plan: RestorePlan = { records: goodOnes(backup), kept: [], replaced: [], removed: [] }
  for (const [key, record] of goodOnes(own)) {
    const incoming = plan.records.get(key)
    if (incoming) {
      if (incoming.join() !== record.join()) plan.replaced.push(key)
    } else if (backup.has(key)) {
      plan.records.set(key, record)
      plan.kept.push(key)
    } else plan.removed.push(key)
  }
  return plan
}
