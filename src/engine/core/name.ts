// A player's name is five letters of six bits, the first in the lowest. A letter is a place in the shell's alphabet.
import { field } from "../fields"

export const NAME_LENGTH = 5
export const LETTER_COUNT = 42
export const LETTER_BITS = 6
/** Before there were digits. The first 32 letters are the same. */
export const OLD_LETTER_BITS = 5
const LETTER_MASK = (1 << LETTER_BITS) - 1

export const BLANK_NAME = 0
/** "AAA". */
export const FIRST_NAME = 0x1041

export function letterAt(name: number, place: number): number {
  return (name >> (place * LETTER_BITS)) & LETTER_MASK
}

/** `field` for a name, in a record that gives each letter `bits` bits. */
export function syncName(name: number, bits: number): number {
  let synced = BLANK_NAME
  for (let place = 0; place < NAME_LENGTH; place++)
    synced |= field(letterAt(name, place), bits, LETTER_COUNT - 1) << (place * LETTER_BITS)
  return synced
}
