// Levels as they lie in flash, packed by tools/games/sokoban/pack.ts. Cells are counted by column.
import { Image } from "@devicescript/graphics"
import { LEVEL_BLOBS, LEVEL_COUNT, LEVEL_PLACES, LEVELS_BY_TAG, PACK_STARTS } from "../../generated/levels"

/** What lies under the balls. Each is also its colour in the preview. */
export enum Ground {
  Outside = 0,
  Wall = 5,
  Floor = 7,
  /** Floor from which a ball can reach no goal. */
  Dead = 8,
  /** Five kinds, one for each creature. */
  Goal = 9,
}

export interface Level {
  index: number
  /** With `bucket`, a hash of its content, under which its results are kept. */
  tag: number
  bucket: number
  width: number
  height: number
  ballCount: number
  start: number
  /** The pushes of its stored solution, and the moves. Both are 0 if it has none. */
  par: number
  solutionLength: number
  bytes: Buffer
  titleAt: number
  ballsAt: number
  solutionAt: number
  /** One column that holds all cells. */
  ground: Image
}

function bytesOf(index: number): Buffer {
  return LEVEL_BLOBS[LEVEL_PLACES[index * 4 + 2]]
}

export function readLevel(index: number): Level {
  const bytes = bytesOf(index)
  const at = LEVEL_PLACES.getAt(index * 4, "u16")
  const width = bytes[at + 5]
  const height = bytes[at + 6]
  const ballCount = bytes[at + 7]
  const solutionLength = bytes.getAt(at + 12, "u16")
  const ballsAt = at + 15 + bytes[at + 14]
  const solutionAt = ballsAt + ballCount * 2
  return {
    index,
    tag: bytes.getAt(at, "i32"),
    bucket: bytes[at + 4],
    width,
    height,
    ballCount,
    start: bytes.getAt(at + 8, "u16"),
    par: bytes.getAt(at + 10, "u16"),
    solutionLength,
    bytes,
    titleAt: at + 15,
    ballsAt,
    solutionAt,
    ground: Image.alloc(1, width * height, 4, bytes, solutionAt + ((solutionLength + 3) >> 2)),
  }
}

export function titleOf(level: Level): string {
  return level.bytes.slice(level.titleAt, level.ballsAt).toString()
}

export function ballAt(level: Level, ball: number): number {
  return level.bytes.getAt(level.ballsAt + ball * 2, "u16")
}

export function solutionMove(level: Level, move: number): number {
  return (level.bytes[level.solutionAt + (move >> 2)] >> ((move & 3) * 2)) & 3
}

export function tagOf(index: number): number {
  return bytesOf(index).getAt(LEVEL_PLACES.getAt(index * 4, "u16"), "i32")
}

/** The level with this tag, or -1 if this build has none. */
export function findLevel(tag: number): number {
  for (let low = 0, high = LEVEL_COUNT; low < high;) {
    const middle = (low + high) >> 1
    const index = LEVELS_BY_TAG.getAt(middle * 2, "u16")
    const found = tagOf(index)
    if (found === tag) return index
    if (found < tag) low = middle + 1
    else high = middle
  }
  return -1
}

export function packStart(pack: number): number {
  return PACK_STARTS.getAt(pack * 2, "u16")
}

export function packOf(index: number): number {
  let pack = 0
  while (packStart(pack + 1) <= index) pack++
  return pack
}
