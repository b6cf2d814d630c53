// The well: a grid with solid cells all round it, so that no test needs a bound.
// A cell is `row * STRIDE + column`, and a shape is `piece * TURNS + turn`.
import { field, loading, rawBytes } from "../../engine/fields"
import { BLOCKS, Piece, SHAPES, STRIDE, TURNS } from "../../generated/pieces"

/** The column of the well's first cell. */
export const LEFT = 3
/** The first hidden row, and the first that shows. */
export const CEILING = 4
export const TOP = 8
const ROWS = 32

/** What a cell holds. A settled block is `FIRST_BLOCK` + its `Piece`. */
export const FREE = 0
export const FIRST_BLOCK = 1
export const GARBAGE = 8
/** Any cell with this bit is solid, whatever its other bits. */
const SOLID = 16

export const well: Buffer = Buffer.alloc(STRIDE * ROWS)
export let width = 0
/** The row under the last. */
export let floor = 0

export function rowOf(cell: number): number {
  return Math.idiv(cell, STRIDE)
}

export function pieceOf(shape: number): Piece {
  return Math.idiv(shape, TURNS)
}

export function emptyWell(columns: number, rows: number): void {
  width = columns
  floor = TOP + rows
  well.fillAt(0, STRIDE * ROWS, SOLID)
  for (let row = CEILING; row < floor; row++) well.fillAt(row * STRIDE + LEFT, width, FREE)
}

/** How many rows a shape can fall from `at`, up to `most`; -1 if it does not fit there. */
export function roomBelow(shape: number, at: number, most: number): number {
  const first = shape * BLOCKS
  const a = SHAPES[first]
  const b = SHAPES[first + 1]
  const c = SHAPES[first + 2]
  const d = SHAPES[first + 3]
  for (let rows = 0; rows <= most; rows++) {
    const corner = at + rows * STRIDE
    const contents = well[corner + a] | well[corner + b] | well[corner + c] | well[corner + d]
    if (contents !== FREE) return rows - 1
  }
  return most
}

/** The row of a shape's lowest block. */
export function lowestRow(shape: number, at: number): number {
  return rowOf(at + SHAPES[shape * BLOCKS + BLOCKS - 1])
}

export function isFull(row: number): boolean {
  return well.indexOf(FREE, row * STRIDE, (row + 1) * STRIDE) < 0
}

/** Adds a shape's blocks to the stack. */
export function settle(shape: number, at: number): void {
  const block = FIRST_BLOCK + pieceOf(shape)
  for (let i = 0; i < BLOCKS; i++) well[at + SHAPES[shape * BLOCKS + i]] = block
}

/** Takes a row out, and lets those above it drop by one. */
export function removeRow(row: number): void {
  well.fillAt(row * STRIDE + LEFT, width, FREE)
  well.rotate(-STRIDE, CEILING * STRIDE, (row + 1) * STRIDE)
}

/** A save holds two cells in a byte: one in the low half, and the one under it in the high half. */
const CELL_BITS = 4
/** The cells go four at a time, as a 32-bit word: 3 ms for the well, against 22 through `field`. */
const WORD_CELLS = 4
const LOW_HALVES = 0x0f0f0f0f

/** The well must be empty, and have its size, before it is loaded. */
export function syncWell(): void {
  const rowPairs = Math.ceil((floor - CEILING) / 2)
  // A row's last word reaches past its end, into solid cells here and the next pair's bytes there.
  const packed = Buffer.alloc(rowPairs * width + WORD_CELLS)
  if (loading) rawBytes(packed, rowPairs * width)
  for (let pair = 0; pair < rowPairs; pair++) {
    const firstCell = (CEILING + 2 * pair) * STRIDE + LEFT
    for (let column = 0; column < width; column += WORD_CELLS) {
      const cell = firstCell + column
      const at = pair * width + column
      const upper = well.getAt(cell, "i32")
      const lower = well.getAt(cell + STRIDE, "i32")
      if (loading) {
        const both = packed.getAt(at, "i32")
        well.setAt(cell, "i32", upper | (both & LOW_HALVES))
        well.setAt(cell + STRIDE, "i32", lower | ((both >> CELL_BITS) & LOW_HALVES))
      } else {
        packed.setAt(at, "i32", (upper & LOW_HALVES) | ((lower & LOW_HALVES) << CELL_BITS))
      }
    }
  }
  if (!loading) rawBytes(packed, rowPairs * width)
}

/** Loads the well of a version 1 save, which has 3 bits a cell, and counts its blocks. */
export function loadFirstWell(): number {
  let blocks = 0
  for (let cell = CEILING * STRIDE; cell < floor * STRIDE; cell++) {
    if (well[cell] === SOLID) continue
    well[cell] = field(FREE, 3)
    if (well[cell] !== FREE) blocks++
  }
  return blocks
}
