// The balls in a save. Each is the gap since the one before, in a Rice code: a 1 for every 8 cells, a 0, then
// the remainder in 3 bits. So 255 balls take 167 bytes at most. A `field` is slow, and most balls need only one.
import { check, field } from "../../engine/fields"
import { GROUND_FIRST_GOAL, GROUND_OUTSIDE, GROUND_WALL } from "../../generated/levels"
import { Level } from "./level"

const REMAINDER_BITS = 3
const CELLS_PER_ONE = 1 << REMAINDER_BITS
/** The 0 and the remainder. */
const TAIL_BITS = 1 + REMAINDER_BITS
/** A longer run of ones is written in parts, so that each fits a field. */
const LONGEST_RUN = 16

export function writeBalls(level: Level, balls: Buffer): void {
  const { indexOf } = balls
  let from = 0
  for (let left = level.ballCount; left > 0; left--) {
    const cell = indexOf(1, from)
    const gap = cell - from
    const remainder = gap & (CELLS_PER_ONE - 1)
    let ones = gap >> REMAINDER_BITS
    while (ones >= LONGEST_RUN) {
      field((1 << LONGEST_RUN) - 1, LONGEST_RUN)
      ones -= LONGEST_RUN
    }
    const run = (1 << ones) - 1
    field(run | (remainder << (ones + 1)), ones + TAIL_BITS)
    from = cell + 1
  }
}

/** Puts the saved balls into the empty `balls`, and returns how many are not on goals. */
export function readBalls(level: Level, balls: Buffer): number {
  const groundAt = level.ground.get
  const cells = level.width * level.height
  let loose = 0
  let cell = 0
  for (let left = level.ballCount; left > 0; left--) {
    // This window moves along the run of ones until it holds the tail.
    let window = field(0, TAIL_BITS)
    while ((window & 1) === 1) {
      window = (window >> 1) | (field(0, 1) << REMAINDER_BITS)
      cell += CELLS_PER_ONE
    }
    cell += window >> 1
    const ground = groundAt(0, cell)
    if (cell >= cells || ground === GROUND_OUTSIDE || ground === GROUND_WALL) check(false)
    balls[cell] = 1
    if (ground < GROUND_FIRST_GOAL) loose++
    cell++
  }
  return loose
}
