// Levels as they lie in flash, which tools/games/sokoban/format.ts describes. Cells are counted by column.
import { Image } from "@devicescript/graphics"
import { Direction } from "../../engine/direction"
import {
  LEVEL_BLOBS,
  LEVEL_INDEX,
  PACK_LABEL_PLACES,
  PACK_LABELS,
  PACK_STARTS,
} from "../../generated/content-levels"
import {
  BALL_COUNT_AT,
  BLOB_BITS,
  BUCKET_AT,
  END,
  ENTRY_BYTES,
  ENTRY_WORD_AT,
  GROUND_BITS,
  HEADER_BYTES,
  HEIGHT_AT,
  NUMBER_AT,
  SKIP,
  SOLUTION_LENGTH_AT,
  SOLUTION_MOVE_BITS,
  SOLUTION_MOVES_AT,
  START_AT,
  TAG_AT,
  WIDTH_AT,
  WITH_SOLUTION,
  LABEL_BODY_AT,
  LABEL_COLUMN_BYTES,
  LABEL_LENGTH_AT,
  LABEL_WIDTH_AT,
} from "../../generated/levels"

export const NO_LEVEL = -1

const U16_BYTES = 2
const SOLUTION_MOVE_MASK = (1 << SOLUTION_MOVE_BITS) - 1
const BLOB_MASK = (1 << BLOB_BITS) - 1
const BUCKET_MASK = WITH_SOLUTION - 1

/** The levels and packs in this image. */
export const levelTotal = LEVEL_INDEX.length / ENTRY_BYTES
export const packTotal = PACK_LABEL_PLACES.length / U16_BYTES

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
  solutionAt: number
  /** The first of its lists. The others follow it. */
  ballsAt: number
  /** One column that holds every cell's ground code. From a dead cell, a ball can reach no goal. */
  ground: Image
}

function blobOf(index: number): Buffer {
  return LEVEL_BLOBS[LEVEL_INDEX[index * ENTRY_BYTES + ENTRY_WORD_AT] & BLOB_MASK]
}

function headerAt(index: number): number {
  return LEVEL_INDEX.getAt(index * ENTRY_BYTES, "u16")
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
  const cells = width * height
  const bucket = bytes[at + BUCKET_AT]
  const titleAt = at + HEADER_BYTES
  const solutionAt = labelEnd(bytes, titleAt)
  let par = 0
  let solutionLength = 0
  let groundAt = solutionAt
  if (bucket >= WITH_SOLUTION) {
    par = bytes.getAt(solutionAt, "u16")
    solutionLength = bytes.getAt(solutionAt + SOLUTION_LENGTH_AT, "u16")
    groundAt += SOLUTION_MOVES_AT + ((solutionLength * SOLUTION_MOVE_BITS + 7) >> 3)
  }
  return {
    index,
    number: bytes.getAt(at + NUMBER_AT, "u16"),
    tag: bytes.getAt(at + TAG_AT, "i32"),
    bucket: bucket & BUCKET_MASK,
    width,
    height,
    ballCount: bytes[at + BALL_COUNT_AT],
    start: bytes.getAt(at + START_AT, "u16"),
    par,
    solutionLength,
    bytes,
    titleAt,
    solutionAt,
    ballsAt: groundAt + ((cells + 1) >> 1),
    ground: Image.alloc(1, cells, GROUND_BITS, bytes, groundAt),
  }
}

/** Visits the cells where the balls start. */
export function forEachBall(level: Level, visit: (cell: number) => void): void {
  const { bytes } = level
  let cell = 0
  for (let at = level.ballsAt; ; at++) {
    const gap = bytes[at]
    if (gap === END) return
    cell += gap
    if (gap !== SKIP) visit(cell)
  }
}

export function solutionMove(level: Level, move: number): Direction {
  const bit = move * SOLUTION_MOVE_BITS
  const byte = level.bytes[level.solutionAt + SOLUTION_MOVES_AT + (bit >> 3)]
  return (byte >> (bit & 7)) & SOLUTION_MOVE_MASK
}

export function tagOf(index: number): number {
  return blobOf(index).getAt(headerAt(index) + TAG_AT, "i32")
}

/** The level at a place in the order of their tags. */
export function levelByTag(place: number): number {
  return LEVEL_INDEX.getAt(place * ENTRY_BYTES + ENTRY_WORD_AT, "u16") >> BLOB_BITS
}

/** The first place in that order whose tag is at least this, by binary search, or else the last place. */
export function firstWithTag(tag: number): number {
  let low = 0
  let high = levelTotal - 1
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
  return level.solutionAt > level.titleAt + LABEL_BODY_AT
}

export function isAtPar(level: Level, pushes: number): boolean {
  return pushes > 0 && pushes <= level.par
}

export function packOf(index: number): number {
  let pack = 0
  while (packStart(pack + 1) <= index) pack++
  return pack
}
