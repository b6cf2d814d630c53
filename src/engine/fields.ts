// A record's payload as bit fields. One function lists a record's fields, and serves both to save and to load.
import { keepListening } from "../device/contacts"
import { RECORD_HEADER_BYTES } from "../generated/formats"

/** For the longest snapshot. A record that is too long gets as far as the store's plain refusal. */
const ROOM = 1024
/** A long record takes longer than a tap lasts. */
const FIELDS_BETWEEN_POLLS = 10

/** Whether fields are being read. If not, they are being written. */
export let loading = false
/** The version of the record that is being read or written. A `sync` that reads older versions asks it. */
export let recordVersion = 0
/**
 * Whether the fields go to a snapshot in memory, and not to flash. The A+B pause takes one of a real-time game that
 * has no `takeBack`. It has room for 1,000 bytes, so `sync` may add more state, or use `rawBytes` to be quick.
 */
export let isSnapshot = false
/** The record that is being read or written. @internal */
export const recordBytes: Buffer = Buffer.alloc(ROOM)

let bit = 0
let fieldsUntilPoll = 0

/** Runs `sync` over `stored`, or over an empty record to write one. Gives the record's length in bytes. @internal */
export function syncFields(sync: () => void, stored?: Buffer, version = recordVersion): number {
  loading = stored !== undefined
  recordVersion = version
  bit = RECORD_HEADER_BYTES * 8
  recordBytes.fillAt(0, ROOM, 0)
  if (loading) recordBytes.blitAt(0, stored, 0, ROOM)
  sync()
  return Math.ceil(bit / 8)
}

/** `syncFields` for a snapshot. Gives the snapshot, which `stored` brings back. @internal */
export function syncSnapshot(sync: () => void, version: number, stored?: Buffer): Buffer {
  isSnapshot = true
  try {
    return recordBytes.slice(0, syncFields(sync, stored, version))
  } finally {
    isSnapshot = false
  }
}

function refuse(why: string): void {
  throw new RangeError(`${why}, at bit ${bit - RECORD_HEADER_BYTES * 8} of the record's fields`)
}

/** Refuses a record that cannot be true. The log then gives `why`. */
export function check(possible: boolean | number, why = "a check failed"): void {
  if (!possible) refuse(why)
  // What it judged may have been long work, such as a replayed move, so the next field reads the buttons.
  fieldsUntilPoll = 0
}

/**
 * Saves or loads a whole number from 0 up, in `bits` bits, 25 at most: `x = field(x, 8)`. A value that does not
 * fit them, or is over `most`, is an error to save, and makes the record ignored when it is loaded.
 */
export function field(value: number, bits: number, most?: number): number {
  const at = bit >> 3
  const shift = bit & 7
  const word = recordBytes.getAt(at, "i32")
  const mask = (1 << bits) - 1
  if (loading) {
    value = (word >> shift) & mask
  } else {
    if ((value & mask) !== value && value !== undefined) refuse(`${value} does not fit in ${bits} bits`)
    recordBytes.setAt(at, "i32", word | (value << shift))
  }
  if (value > most) refuse(`${value} is over its field's limit of ${most}`)
  bit += bits
  fieldsUntilPoll--
  if (fieldsUntilPoll < 0) {
    fieldsUntilPoll = FIELDS_BETWEEN_POLLS
    keepListening()
  }
  return value
}

/**
 * `field` for a whole number that may be negative, such as a speed: 8 bits hold -128 to 127. `most` limits it on
 * both sides of 0. Keep a fraction as a whole number of sixteenths, say.
 */
export function signedField(value: number, bits: number, most?: number): number {
  const spare = 32 - bits
  const fits = loading || value === undefined || (value << spare) >> spare === value
  if (!fits) refuse(`${value} does not fit in ${bits} bits with a sign`)
  const signed = (field(value & ((1 << bits) - 1), bits) << spare) >> spare
  if (Math.abs(signed) > most) refuse(`${signed} is beyond its field's limit of ${most}`)
  return signed
}

/** `field` for a boolean, in one bit. */
export function flag(value: boolean): boolean {
  return field(value ? 1 : 0, 1) === 1
}

/** `field` for the first `count` elements of a buffer or an array. */
export function fields(values: Buffer | number[], count: number, bits: number, most?: number): void {
  for (let i = 0; i < count; i++) values[i] = field(values[i], bits, most)
}

/** Saves or loads `count` bytes of a buffer as they are, far quicker than `fields`. They start on the next whole byte. */
export function rawBytes(bytes: Buffer, count: number, from = 0): void {
  const at = Math.ceil(bit / 8)
  if (loading) bytes.blitAt(from, recordBytes, at, count)
  else recordBytes.blitAt(at, bytes, from, count)
  bit = (at + count) * 8
}
