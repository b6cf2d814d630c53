// A record's payload as bit fields. One function lists a record's fields, and serves both to save and to load.
import { keepListening } from "./input"

/** The checksum and version come first. */
export const HEADER_BYTES = 4

/** Whether fields are being read. If not, they are being written. */
export let loading = false
let bit = 0
/** A long record takes longer than a tap lasts. */
const FIELDS_BETWEEN_POLLS = 10
let fieldsUntilPoll = 0
/** Well over the longest record, so that one too long gets as far as the store's plain refusal. */
const ROOM = 512
export const recordBytes: Buffer = Buffer.alloc(ROOM)

/** Runs `sync` over `stored`, or over an empty record to write one. Returns the record's length in bytes. */
export function syncFields(sync: () => void, stored?: Buffer): number {
  loading = !!stored
  bit = HEADER_BYTES * 8
  recordBytes.fillAt(0, ROOM, 0)
  if (stored) recordBytes.blitAt(0, stored, 0, ROOM)
  sync()
  return (bit + 7) >> 3
}

/** Refuses a record that cannot be true. */
export function check(possible: boolean | number): void {
  if (!possible) throw new RangeError("impossible record")
}

/** Writes the low `bits` bits of `value` (25 at most), or reads them and refuses more than `most`: `x = field(x, 8)`. */
export function field(value: number, bits: number, most?: number): number {
  const at = bit >> 3
  const word = recordBytes.getAt(at, "i32")
  const mask = (1 << bits) - 1
  if (loading) {
    value = (word >> (bit & 7)) & mask
    if (value > most) check(false)
  } else recordBytes.setAt(at, "i32", word | ((value & mask) << (bit & 7)))
  bit += bits
  fieldsUntilPoll--
  if (fieldsUntilPoll < 0) {
    fieldsUntilPoll = FIELDS_BETWEEN_POLLS
    keepListening()
  }
  return value
}

/** Copies `count` bytes as they are, far quicker than `fields`. It must come on a whole byte. */
export function rawBytes(bytes: Buffer, count: number): void {
  if (loading) bytes.blitAt(0, recordBytes, bit >> 3, count)
  else recordBytes.blitAt(bit >> 3, bytes, 0, count)
  bit += count * 8
}

/** `field` for the first `count` elements of a buffer or an array. */
export function fields(values: Buffer | number[], count: number, bits: number, most?: number): void {
  for (let i = 0; i < count; i++) values[i] = field(values[i], bits, most)
}

/** `field` for a boolean, in one bit. */
export function flag(value: boolean): boolean {
  return field(value ? 1 : 0, 1) === 1
}
