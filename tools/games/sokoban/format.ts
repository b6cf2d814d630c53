// How a level lies in flash. src/games/sokoban/level.ts reads it, by these same constants.
//
// A header and the title's label come first, and then the solution if there is one. The ground follows, with
// a code for each cell, and then four lists: balls, areas of floor, areas outside the walls, and goals.
import { LABEL } from "../../compile/art/label.ts"
import { Cell, MAX_SIDE } from "./levels/level.ts"

/** What lies under the balls. Each code is a place in the palette of src/games/sokoban/game.art. */
export const GROUND = { [Cell.Outside]: 0, [Cell.Wall]: 5, [Cell.Floor]: 7, [Cell.Dead]: 8, [Cell.Goal]: 9 }

export const FORMAT = {
  /** The records that results are spread over. See docs/records.md. */
  BUCKETS: 40,
  MOST_CELLS: MAX_SIDE * MAX_SIDE,

  TAG_AT: 0,
  BUCKET_AT: 4,
  WIDTH_AT: 5,
  HEIGHT_AT: 6,
  BALL_COUNT_AT: 7,
  START_AT: 8,
  NUMBER_AT: 10,
  HEADER_BYTES: 12,
  /** Added to the bucket of a level that has a solution. */
  WITH_SOLUTION: 128,

  /** A solution starts with its pushes and its number of moves, in 16 bits each. */
  SOLUTION_LENGTH_AT: 2,
  SOLUTION_MOVES_AT: 4,
  SOLUTION_MOVE_BITS: 2,

  GROUND_BITS: 4,
  GROUND_OUTSIDE: GROUND[Cell.Outside],
  GROUND_WALL: GROUND[Cell.Wall],
  GROUND_DEAD: GROUND[Cell.Dead],
  GROUND_FIRST_GOAL: GROUND[Cell.Goal],

  /** A list gives each cell as a byte: how far it is from the one before. This one moves on, and names no cell. */
  SKIP: 254,
  /** It ends a list. That of the goals instead skips past the last cell. */
  END: 255,
  /** An area is its top left cell, then a byte with its width above its height, as places in `AREA_SIDES`. */
  AREA_BYTES: 2,
  AREA_SIDE_BITS: 4,
  AREA_SIDES: Uint8Array.of(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 16, 24, 48),

  /**
   * Entry N of `LEVEL_INDEX` is the offset of level N in its blob, and then a word that holds the level with
   * the Nth smallest tag above the number of that blob.
   */
  ENTRY_BYTES: 4,
  ENTRY_WORD_AT: 2,
  BLOB_BITS: 2,
}

export const u16At = (bytes: Uint8Array, at: number): number => bytes[at] | (bytes[at + 1] << 8)

/** Where the bytes after `count` labels begin. */
export function labelsEnd(bytes: Uint8Array, at: number, count = 1): number {
  for (let label = 0; label < count; label++) {
    const width = bytes[at + LABEL.LABEL_WIDTH_AT]
    at += LABEL.LABEL_BODY_AT + bytes[at + LABEL.LABEL_LENGTH_AT] + width * LABEL.LABEL_COLUMN_BYTES
  }
  return at
}
