// Levels as they lie in flash, packed by tools/games/sokoban/pack.ts. Cells are counted by column.
import { Image } from "@devicescript/graphics"
import { Direction } from "../../engine/direction"
import {
  AREA_BYTES,
  BALL_COUNT_AT,
  BUCKET_AT,
  FLOOR_AREAS_AT,
  GROUND_BITS,
  HEADER_BYTES,
  HEIGHT_AT,
  LEVELS_BY_TAG,
  LEVEL_BLOBS,
  LEVEL_COUNT,
  LEVEL_PLACES,
  NUMBER_AT,
  OUTSIDE_AREAS_AT,
  PACK_LABEL_PLACES,
  PACK_LABELS,
  PACK_STARTS,
  PAR_AT,
  PLACE_BLOB_AT,
  PLACE_BYTES,
  SOLUTION_LENGTH_AT,
  SOLUTION_MOVE_BITS,
  START_AT,
  TAG_AT,
  WIDTH_AT,
  LABEL_BODY_AT,
  LABEL_COLUMN_BYTES,
  LABEL_LENGTH_AT,
  LABEL_WIDTH_AT,
} from "../../generated/levels"

export const NO_LEVEL = -1

const U16_BYTES = 2
const SOLUTION_MOVE_MASK = (1 << SOLUTION_MOVE_BITS) - 1

export interface Level {
  index: number
  /** What its file calls it, and so the screen. */
  number: number
  /** With `bucket`, a hash of its content, under which its results are kept. */
  tag: number
  bucket: number
  width: number
  height: number
  ballCount: number
  /** The player's first cell. */
  start: number
  /** The pushes of its stored solution, and the moves. Both are 0 if it has none. */
  par: number
  solutionLength: number
  /** The blob that holds it, and where in that its parts begin. */
  bytes: Buffer
  titleAt: number
  ballsAt: number
  solutionAt: number
  /** Rectangles that cover the floor, and those that cover what is outside the walls. */
  floorAt: number
  outsideAt: number
  /** A byte for each goal's column, and then one for each goal's row, in the order of their cells. */
  goalsAt: number
  /** One column that holds every cell's ground code. From a dead cell, a ball can reach no goal. */
  ground: Image
}

function blobOf(index: number): Buffer {
  return LEVEL_BLOBS[LEVEL_PLACES[index * PLACE_BYTES + PLACE_BLOB_AT]]
}

function headerAt(index: number): number {
  return LEVEL_PLACES.getAt(index * PLACE_BYTES, "u16")
}

/** Where the bytes after the label at `at` begin. */
export function labelEnd(bytes: Buffer, at: number): number {
  return at + LABEL_BODY_AT + bytes[at + LABEL_LENGTH_AT] + bytes[at + LABEL_WIDTH_AT] * LABEL_COLUMN_BYTES
}

export function readLevel(index: number): Level {
  const bytes = blobOf(index)
  const at = headerAt(index)
  const width = bytes[at + WIDTH_AT]
  const height = bytes[at + HEIGHT_AT]
  const ballCount = bytes[at + BALL_COUNT_AT]
  const solutionLength = bytes.getAt(at + SOLUTION_LENGTH_AT, "u16")
  const titleAt = at + HEADER_BYTES
  const ballsAt = labelEnd(bytes, titleAt)
  const solutionAt = ballsAt + ballCount * U16_BYTES
  const solutionBytes = (solutionLength * SOLUTION_MOVE_BITS + 7) >> 3
  const floorAt = solutionAt + solutionBytes
  const outsideAt = floorAt + bytes.getAt(at + FLOOR_AREAS_AT, "u16") * AREA_BYTES
  const goalsAt = outsideAt + bytes.getAt(at + OUTSIDE_AREAS_AT, "u16") * AREA_BYTES
  return {
    index,
    number: bytes.getAt(at + NUMBER_AT, "u16"),
    tag: bytes.getAt(at + TAG_AT, "i32"),
    bucket: bytes[at + BUCKET_AT],
    width,
    height,
    ballCount,
    start: bytes.getAt(at + START_AT, "u16"),
    par: bytes.getAt(at + PAR_AT, "u16"),
    solutionLength,
    bytes,
    titleAt,
    ballsAt,
    solutionAt,
    floorAt,
    outsideAt,
    goalsAt,
    ground: Image.alloc(1, width * height, GROUND_BITS, bytes, goalsAt + 2 * ballCount),
  }
}

/** The cell where a ball starts. */
export function ballAt(level: Level, ball: number): number {
  return level.bytes.getAt(level.ballsAt + ball * U16_BYTES, "u16")
}

export function solutionMove(level: Level, move: number): Direction {
  const bit = move * SOLUTION_MOVE_BITS
  const byte = level.bytes[level.solutionAt + (bit >> 3)]
  return (byte >> (bit & 7)) & SOLUTION_MOVE_MASK
}

export function tagOf(index: number): number {
  return blobOf(index).getAt(headerAt(index) + TAG_AT, "i32")
}

/** The level at a place in the order of their tags. */
export function levelByTag(place: number): number {
  return LEVELS_BY_TAG.getAt(place * U16_BYTES, "u16")
}

/** The first place in that order whose tag is at least this, by binary search, or else the last place. */
export function firstWithTag(tag: number): number {
  let low = 0
  let high = LEVEL_COUNT - 1
  while (low < high) {
    const middle = (low + high) >> 1
    if (tagOf(levelByTag(middle)) < tag) low = middle + 1
    else high = middle
  }
  return low
}

/** The level with this tag, or `NO_LEVEL` if this build has none. */
export function findLevel(tag: number): number {
  const index = levelByTag(firstWithTag(tag))
  return tagOf(index) === tag ? index : NO_LEVEL
}

/** The index of a pack's first level. For the pack after the last, it is the number of levels. */
export function packStart(pack: number): number {
  return PACK_STARTS.getAt(pack * U16_BYTES, "u16")
}

/** Where a pack's title lies in `PACK_LABELS`. Its author follows. */
export function packTitleAt(pack: number): number {
  return PACK_LABEL_PLACES.getAt(pack * U16_BYTES, "u16")
}

/** After the author comes what stands before a level's number in the game's menu: a short title and "#". */
export function packNameAt(pack: number): number {
  return labelEnd(PACK_LABELS, labelEnd(PACK_LABELS, packTitleAt(pack)))
}

export function hasTitle(level: Level): boolean {
  return level.ballsAt > level.titleAt + LABEL_BODY_AT
}

export function isAtPar(level: Level, pushes: number): boolean {
  return pushes > 0 && pushes <= level.par
}

export function packOf(index: number): number {
  let pack = 0
  while (packStart(pack + 1) <= index) pack++
  return pack
}
