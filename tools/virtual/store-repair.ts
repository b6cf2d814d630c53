// Lays a store out so that it outlasts the next power cut.
import { latest, liveLog, LOG_BYTES, writeLog, type Entry } from "./store-log.ts"
import { isDeleted } from "./store.ts"

/**
 * A copy of the store with `writes`, by default its finished ones, in both logs, and no deleted records.
 *
 * When the live log is torn, the runtime formats log 0, as generation 1. So log 0 is made the live one, and
 * log 1 gets a generation between the two: after that one dark boot, the runtime goes on from log 1.
 */
export function withBothLogs(flash: Uint8Array, writes: Entry[] = liveLog(flash)?.entries ?? []): Uint8Array {
  const entries = latest(writes).filter(({ key, value }) =>
    key.startsWith(":") ? !isDeleted(value) : value.length > 0,
  )
  const copy = new Uint8Array(flash)
  writeLog(copy, { start: 0, generation: 3, entries })
  writeLog(copy, { start: LOG_BYTES, generation: 2, entries })
  return copy
}
