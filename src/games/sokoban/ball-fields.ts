// The balls in a save. Each is the gap since the one before, in a Rice code: a 1 for every 8 cells, a 0, then
// the remainder in 3 bits. So 255 balls take 167 bytes at most. A `field` is slow, so each holds several balls.
import { check, field } from "../../engine/fields"
import { GROUND_FIRST_GOAL, GROUND_OUTSIDE, GROUND_WALL } from "../../generated/levels"
import { Level } from "./level"

const REMAINDER_BITS = 3
const CELLS_PER_ONE = 1 << REMAINDER_BITS
/** The 0 and the remainder. */
const TAIL_BITS = 1 + REMAINDER_BITS
const REMAINDER_MASK = CELLS_PER_ONE - 1
const FIELD_BITS = 24
/** A longer run of ones is written in parts, so that each fits a field. */
const LONGEST_RUN = 16

export function writeBalls(level: Level, balls: Buffer): void {
  const { indexOf } = balls
  // The bits that wait for the next field, and how many they are.
  let word = 0
  let bits = 0
  let from = 0
  for (let left = level.ballCount; left > 0; left--) {
    const gap = indexOf(1, from) - from
    from += gap + 1
    let ones = gap >> REMAINDER_BITS
    if (bits + ones > FIELD_BITS - TAIL_BITS) {
      field(word, bits)
      word = 0
      bits = 0
      for (; ones > LONGEST_RUN; ones -= LONGEST_RUN) field((1 << LONGEST_RUN) - 1, LONGEST_RUN)
    }
    const run = (1 << ones) - 1
    word |= (run | ((gap & REMAINDER_MASK) << (ones + 1))) << bits
    bits += ones + TAIL_BITS
  }
  field(word, bits)
}

/** Puts the saved balls into the empty `balls`, and returns how many are not on goals. */
export function readBalls(level: Level, balls: Buffer): number {
  const groundAt = level.ground.get
  const cells = level.width * level.height
  let word = 0
  let bits = 0
  let loose = 0
  let cell = 0
  let left = level.ballCount
  while (left > 0) {
    if (bits < TAIL_BITS) {
      // Each ball that is left has a tail, so this reads no further than the last.
      const more = Math.min(left * TAIL_BITS, FIELD_BITS) - bits
      word |= field(0, more) << bits
      bits += more
    }
    if (word & 1) {
      cell += CELLS_PER_ONE
      word >>= 1
      bits--
      continue
    }
    cell += (word >> 1) & REMAINDER_MASK
    word >>= TAIL_BITS
    bits -= TAIL_BITS
    const ground = groundAt(0, cell)
    if (cell >= cells || ground === GROUND_OUTSIDE || ground === GROUND_WALL) check(false)
    balls[cell] = 1
    if (ground < GROUND_FIRST_GOAL) loose++
    cell++
    left--
  }
  return loose
}
