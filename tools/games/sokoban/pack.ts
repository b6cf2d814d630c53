// Packs one level, as format.ts describes.
import { sha256 } from "@noble/hashes/sha2.js"
import { utf8ToBytes } from "@noble/hashes/utils.js"
import { u16 } from "../../compile/art/bitmap.ts"
import { coverWithAreas } from "./areas.ts"
import { FORMAT, GROUND } from "./format.ts"
import { analyse, Cell, goalsOf, play, type Board, type Level } from "./levels/level.ts"

const { AREA_SIDE_BITS, AREA_SIDES, END, SKIP } = FORMAT
export const { BUCKETS } = FORMAT
/** A goal has one code for each creature, from `GROUND[Cell.Goal]` up. */
const CREATURES = 5
/** The firmware's directions, in order. */
export const DIRECTIONS = "udlr"

const ascending = (a: number, b: number): number => a - b

/** What a level's results are kept under: a hash of its playable part alone, whatever its pack, place or title. */
export function identify(rows: string[]): { tag: number; bucket: number } {
  const { width, cells, player, balls } = analyse(rows)
  const ground = [...cells].map(cell => ({ [Cell.Goal]: 2, [Cell.Floor]: 1, [Cell.Dead]: 1 })[cell] ?? 0)
  const text = [width, player, balls.toSorted(ascending), ground.join("")].join(" ")
  const hash = new DataView(sha256(utf8ToBytes(text)).buffer)
  return { tag: hash.getUint32(0, true) >>> 4, bucket: hash.getUint16(4, true) % BUCKETS }
}

/** The firmware counts cells by column, as the VM stores images. */
export function byColumn({ width, height }: Board, square: number): number {
  return (square % width) * height + Math.floor(square / width)
}

function packBits(values: number[], bits: number): number[] {
  const bytes = Array<number>(Math.ceil((values.length * bits) / 8)).fill(0)
  for (const [i, value] of values.entries()) {
    const bit = i * bits
    bytes[bit >> 3] |= value << (bit & 7)
  }
  return bytes
}

/** The goals take turns among the creatures, starting from one that the tag chooses. */
function packGround(board: Board, tag: number): number[] {
  const ground = Array<number>(board.cells.length)
  let turn = tag
  board.cells.forEach((cell, square) => {
    let code = GROUND[cell as Cell]
    if (cell === Cell.Goal) {
      code += turn % CREATURES
      turn++
    }
    ground[byColumn(board, square)] = code
  })
  return packBits(ground, FORMAT.GROUND_BITS)
}

function packGap(cells: number): number[] {
  return [...Array<number>(Math.floor(cells / SKIP)).fill(SKIP), cells % SKIP]
}

function packCells(cells: number[]): number[] {
  return cells.toSorted(ascending).flatMap((cell, i, sorted) => packGap(cell - (sorted[i - 1] ?? 0)))
}

/** One or two pieces that cover a side, and may overlap. */
function piecesOf(start: number, length: number): { start: number; code: number }[] {
  const code = AREA_SIDES.findLastIndex(side => side <= length)
  return [...new Set([start, start + length - AREA_SIDES[code]])].map(start => ({ start, code }))
}

function packAreas(board: Board, kinds: Cell[]): number[] {
  const areas = coverWithAreas(board, kinds).flatMap(([x, y, width, height]) =>
    piecesOf(x, width).flatMap(across =>
      piecesOf(y, height).map(down => ({
        cell: across.start * board.height + down.start,
        size: (across.code << AREA_SIDE_BITS) | down.code,
      })),
    ),
  )
  areas.sort((a, b) => a.cell - b.cell)
  // A skip is an area of no size.
  const bytes = areas.flatMap(({ cell, size }, i) =>
    packGap(cell - (areas[i - 1]?.cell ?? 0)).flatMap(gap => [gap, gap === SKIP ? 0 : size]),
  )
  return [...bytes, END]
}

/** The reader keeps no solution too long for its 16-bit count. */
function packSolution(board: Board, solution: string): number[] {
  const moves = [...solution.toLowerCase()].map(letter => DIRECTIONS.indexOf(letter))
  const { pushes } = play(board, solution)
  return [...u16(pushes), ...u16(moves.length), ...packBits(moves, FORMAT.SOLUTION_MOVE_BITS)]
}

export function packLevel(
  { number, rows, solution }: Pick<Level, "number" | "rows" | "solution">,
  label: Iterable<number>,
): Uint8Array {
  const board = analyse(rows)
  const { tag, bucket } = identify(rows)
  const cellOf = (square: number): number => byColumn(board, square)

  const header = new DataView(new ArrayBuffer(FORMAT.HEADER_BYTES))
  header.setUint32(FORMAT.TAG_AT, tag, true)
  header.setUint8(FORMAT.BUCKET_AT, solution ? bucket + FORMAT.WITH_SOLUTION : bucket)
  header.setUint8(FORMAT.WIDTH_AT, board.width)
  header.setUint8(FORMAT.HEIGHT_AT, board.height)
  header.setUint8(FORMAT.BALL_COUNT_AT, board.balls.length)
  header.setUint16(FORMAT.START_AT, cellOf(board.player), true)
  header.setUint16(FORMAT.NUMBER_AT, number, true)
  return Uint8Array.from([
    ...new Uint8Array(header.buffer),
    ...label,
    ...(solution ? packSolution(board, solution) : []),
    ...packGround(board, tag),
    ...packCells(board.balls.map(cellOf)),
    END,
    ...packAreas(board, [Cell.Floor, Cell.Dead, Cell.Goal]),
    ...packAreas(board, [Cell.Outside]),
    ...packCells([...goalsOf(board).map(cellOf), board.cells.length]),
  ])
}
