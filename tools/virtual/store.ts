// Reads the runtime's flash store, which holds both the program and the saves.
import { latest, liveLog, LOG_ROOM, roomFor, STORE_BYTES, type Log } from "./store-log.ts"

export { STORE_BYTES }

const PROGRAM_HEADER = 128

/** What stands for a deleted record, since a value of no bytes resets the chip. */
export const DELETED = Uint8Array.of(0)

export interface Store {
  /** The firmware's records by key. Deleted ones are left out. */
  records: Map<string, Uint8Array>
  program?: Uint8Array
  /** Bytes of the log that would be free after the runtime compacts it. */
  freeBytes: number
}

export function blankStore(): Uint8Array {
  return new Uint8Array(STORE_BYTES).fill(0xff)
}

/** Release 1.0.0 deleted with a value of no bytes. */
export function isDeleted(value: Uint8Array): boolean {
  return value.length === 0 || (value.length === 1 && value[0] === DELETED[0])
}

function contents(log: Log): Store {
  const store: Store = { records: new Map(), freeBytes: LOG_ROOM }
  for (const entry of latest(log.entries)) {
    const { key, value } = entry
    store.freeBytes -= roomFor(entry)
    if (key === "*prog") store.program = value.subarray(PROGRAM_HEADER)
    else if (key.startsWith(":") && !isDeleted(value)) store.records.set(key.slice(1), value.slice())
  }
  return store
}

/** What the store holds, or undefined if it is no store or a torn one: see `salvage`. */
export function readStore(flash: Uint8Array): Store | undefined {
  const log = liveLog(flash)
  return log && !log.torn ? contents(log) : undefined
}

/** The program in a store, even a torn one. */
export function programIn(flash: Uint8Array): Uint8Array | undefined {
  const log = liveLog(flash)
  return log && contents(log).program
}

export function holdsProgram(flash: Uint8Array, image: Uint8Array): boolean {
  const program = programIn(flash)
  if (program?.length !== image.length) return false
  for (let i = 0; i < image.length; i++) if (program[i] !== image[i]) return false
  return true
}
