// The two logs at the start of the runtime's store. Entries grow up from a log's header, values down from its end.
import { PAGE_BYTES } from "./flash-chip.ts"

export const STORE_BYTES = 256 * 1024
export const LOG_BYTES = 4 * PAGE_BYTES
const HEADER_BYTES = 24
const ENTRY_BYTES = 24
const KEY_BYTES = 16
const GENERATION_AT = 8
const ERASED_WORD = 0xffffffff
/** An entry is written from its first byte to its last, so one that was cut off has a size of at least this. */
const UNFINISHED_SIZE = 2 ** 24
/** No value in a log is longer. */
const VALUE_BYTES = 256
/** A header's words by offset: two of magic, the page size, and the pages in the store and in a log. */
const HEADER_WORDS = [
  [0, 0x52545346],
  [4, 0x6becea0a],
  [12, PAGE_BYTES],
  [16, STORE_BYTES / PAGE_BYTES + ((LOG_BYTES / PAGE_BYTES) << 16)],
]
/** The room for entries and values. The runtime keeps one entry's worth blank. */
export const LOG_ROOM = LOG_BYTES - HEADER_BYTES - ENTRY_BYTES

export interface Entry {
  key: string
  /** Where the value is in the store. */
  offset: number
  value: Uint8Array
}

export interface Log {
  /** Where the log starts in the store. */
  start: number
  generation: number
  /** Every finished write, oldest first. */
  entries: Entry[]
  /** Whether it also holds a write that was not finished. */
  torn: boolean
  /** It is torn in a way that no power cut leaves. */
  damaged?: boolean
}

const viewOf = (flash: Uint8Array): DataView => new DataView(flash.buffer, flash.byteOffset, flash.length)

/** A large value, such as the program, has pages of its own after the logs. */
const isLarge = (key: string): boolean => key.startsWith("*")

const slotBytes = (size: number): number => Math.max(8, Math.ceil(size / 8) * 8)

/** What an entry takes of a log's room. */
export const roomFor = ({ key, value }: Entry): number =>
  ENTRY_BYTES + (isLarge(key) ? 0 : slotBytes(value.length))

/** The last entry for each key. */
export const latest = (entries: Entry[]): Entry[] => [
  ...new Map(entries.map(entry => [entry.key, entry])).values(),
]

function readLog(flash: Uint8Array, start: number): Log | undefined {
  const view = viewOf(flash)
  const word = (at: number): number => view.getUint32(at, true)
  if (HEADER_WORDS.some(([at, value]) => word(start + at) !== value)) return undefined

  const log: Log = { start, generation: word(start + GENERATION_AT), entries: [], torn: false }
  let valuesStart = start + LOG_BYTES
  let at = start + HEADER_BYTES
  for (; at + ENTRY_BYTES <= valuesStart && word(at + KEY_BYTES) !== ERASED_WORD; at += ENTRY_BYTES) {
    const key = new TextDecoder().decode(flash.subarray(at, at + KEY_BYTES)).split("\0")[0]
    const offset = word(at + KEY_BYTES)
    const size = word(at + KEY_BYTES + 4)
    const [least, most] = isLarge(key) ? [2 * LOG_BYTES, STORE_BYTES] : [at + ENTRY_BYTES, valuesStart]
    // The runtime mounts a log whose entry lacks only its size, and writes on, so whole entries may follow.
    if (offset < least || offset + size > most) {
      log.torn = true
      log.damaged ||= offset < least || size < UNFINISHED_SIZE
    } else log.entries.push({ key, offset, value: flash.subarray(offset, offset + size) })
    if (offset >= least) valuesStart = Math.min(valuesStart, offset)
  }
  function isWritten(from: number, to: number): boolean {
    // The soaks read a log at every cut, and `some` is too slow for that.
    for (let byte = from; byte < to; byte++) if (flash[byte] !== 0xff) return true
    return false
  }
  const isOverfull = at + ENTRY_BYTES > valuesStart
  log.torn ||= isOverfull || isWritten(at, valuesStart)
  // A cut leaves part of one entry and one value, each beside the last.
  log.damaged ||= isOverfull || isWritten(at + ENTRY_BYTES, Math.max(0, valuesStart - VALUE_BYTES))
  return log
}

/** The log that the runtime would try to mount, read as far as it is whole. Undefined if this is no store. */
export function liveLog(flash: Uint8Array): Log | undefined {
  if (flash.length !== STORE_BYTES) return undefined
  const [first, second] = [readLog(flash, 0), readLog(flash, LOG_BYTES)]
  if (!first || !second) return first ?? second
  return first.generation > second.generation ? first : second
}

/** The log that `live` was compacted from, or the copy that the tools wrote beside it. */
export const otherLog = (flash: Uint8Array, live: Log): Log | undefined =>
  readLog(flash, LOG_BYTES - live.start)

/** Whether a log lacks its header for another reason than a cut in an erase, or in the header's own write. */
export function hasSpoiltHeader(flash: Uint8Array): boolean {
  const word = (at: number): number => viewOf(flash).getUint32(at, true)
  const isZeroed = (page: number): boolean =>
    flash.subarray(page, page + PAGE_BYTES).every(byte => byte === 0)
  return [0, LOG_BYTES].some(start => {
    // An erase first programs its page to zeros, from the first byte on, and takes one page at a time.
    const isUnerased = word(start) === HEADER_WORDS[0][1]
    const lacksBits = HEADER_WORDS.some(([at, value]) => (value & ~word(start + at)) !== 0)
    return (isUnerased && lacksBits) || (isZeroed(start) && isZeroed(start + PAGE_BYTES))
  })
}

/** Replaces a log of `flash`. The entries must fit in `LOG_ROOM`, and their values lie in another array. */
export function writeLog(flash: Uint8Array, { start, generation, entries }: Omit<Log, "torn">): void {
  const view = viewOf(flash)
  flash.fill(0xff, start, start + LOG_BYTES)
  flash.fill(0, start, start + HEADER_BYTES + entries.length * ENTRY_BYTES)
  for (const [at, value] of HEADER_WORDS) view.setUint32(start + at, value, true)
  view.setUint32(start + GENERATION_AT, generation, true)

  let valuesStart = start + LOG_BYTES
  entries.forEach(({ key, offset, value }, index) => {
    const at = start + HEADER_BYTES + index * ENTRY_BYTES
    if (!isLarge(key)) {
      valuesStart -= slotBytes(value.length)
      flash.set(value, valuesStart)
    }
    new TextEncoder().encodeInto(key, flash.subarray(at, at + KEY_BYTES - 1))
    view.setUint32(at + KEY_BYTES, isLarge(key) ? offset : valuesStart, true)
    view.setUint32(at + KEY_BYTES + 4, value.length, true)
  })
}
