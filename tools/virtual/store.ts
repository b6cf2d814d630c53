// Reads the runtime's flash store, which holds both the program and the saves.

export const STORE_BYTES = 256 * 1024
/** Entries and small values share one of two logs of this size, at the start of the store. */
const LOG_BYTES = 16 * 1024
const LOG_HEADER = 24
const ENTRY_BYTES = 24
const PROGRAM_HEADER = 128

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

/** The firmware deletes with one zero byte. Release 1.0.0 did it with no bytes. */
export function isDeleted(value: Uint8Array): boolean {
  return value.length === 0 || (value.length === 1 && value[0] === 0)
}

function newestLog(view: DataView): number | undefined {
  const word = (at: number): number => view.getUint32(at, true)
  const isLog = (at: number): boolean =>
    word(at) === 0x52545346 &&
    word(at + 4) === 0x6becea0a &&
    word(at + 12) === 4096 &&
    word(at + 16) === 0x40040
  return [LOG_BYTES, 0].filter(isLog).sort((a, b) => word(b + 8) - word(a + 8))[0]
}

/** What the store holds, or undefined if the runtime would not mount it and would format it instead. */
export function readStore(flash: Uint8Array): Store | undefined {
  if (flash.length !== STORE_BYTES) return undefined
  const view = new DataView(flash.buffer, flash.byteOffset, flash.length)
  const log = newestLog(view)
  if (log === undefined) return undefined

  const values = new Map<string, Uint8Array>()
  let dataStart = log + LOG_BYTES
  let at = log + LOG_HEADER
  for (; view.getInt32(at + 16, true) !== -1; at += ENTRY_BYTES) {
    const offset = view.getUint32(at + 16, true)
    const size = view.getUint32(at + 20, true)
    dataStart = Math.min(dataStart, offset)
    if (at + ENTRY_BYTES > dataStart || offset + size > STORE_BYTES) return undefined
    const key = new TextDecoder().decode(flash.subarray(at, at + 16)).split("\0")[0]
    values.set(key, flash.subarray(offset, offset + size))
  }
  if (flash.subarray(at, dataStart).some(byte => byte !== 0xff)) return undefined

  const store: Store = { records: new Map(), freeBytes: LOG_BYTES - LOG_HEADER - ENTRY_BYTES }
  for (const [key, value] of values) {
    store.freeBytes -= ENTRY_BYTES + (key.startsWith("*") ? 0 : Math.max(8, Math.ceil(value.length / 8) * 8))
    if (key === "*prog") store.program = value.subarray(PROGRAM_HEADER)
    else if (key.startsWith(":") && !isDeleted(value)) store.records.set(key.slice(1), value.slice())
  }
  return store
}
