// Changes a store as more play would have. Unlike the tools, it does not renew the other log.
import {
  latest,
  liveLog,
  LOG_BYTES,
  LOG_ROOM,
  roomFor,
  writeLog,
  type Entry,
  type Log,
} from "../../virtual/store-log.ts"

const roomOf = (entries: Entry[]): number => entries.reduce((sum, entry) => sum + roomFor(entry), 0)

function withLog(flash: Uint8Array, log: Omit<Log, "torn">): Uint8Array {
  const copy = new Uint8Array(flash)
  writeLog(copy, log)
  return copy
}

/** The store with `records` saved into its live log, or compacted into the other if that one is full. */
export function withSaves(flash: Uint8Array, records: [string, Uint8Array][]): Uint8Array {
  const { start, generation, entries } = liveLog(flash)!
  const all = [...entries, ...records.map(([key, value]) => ({ key: `:${key}`, offset: 0, value }))]
  return roomOf(all) <= LOG_ROOM
    ? withLog(flash, { start, generation, entries: all })
    : withLog(flash, { start: LOG_BYTES - start, generation: generation + 1, entries: latest(all) })
}

/** The same contents with about `room` bytes left in the live log. With none, the next save compacts it. */
export function withFullLog(flash: Uint8Array, room = 0): Uint8Array {
  const log = liveLog(flash)!
  const filler = log.entries.findLast(({ key }) => key === "*prog")!
  const copies = Math.max(0, Math.floor((LOG_ROOM - room - roomOf(log.entries)) / roomFor(filler)))
  return withLog(flash, { ...log, entries: [...log.entries, ...Array<Entry>(copies).fill(filler)] })
}
