// The well: a grid with solid cells all round it, so that no test needs a bound.
// A cell is `row * STRIDE + column`, and a shape is `piece * TURNS + turn`.
import { field, isSnapshot, loading, rawBytes } from "../../engine/fields"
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
const SOLID = 8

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

export function hasHiddenBlocks(): boolean {
  for (let piece = 0; piece < Piece.None; piece++) {
    if (well.indexOf(FIRST_BLOCK + piece, 0, TOP * STRIDE) >= 0) return true
  }
  return false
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

const CELL_BITS = 3
/** It leaves nothing of `SOLID`, so a field may reach past the end of a row. */
const CELL_MASK = (1 << CELL_BITS) - 1
/** A field costs a call, so sharing one keeps the save at a pause short. */
const CELLS_PER_FIELD = 3

function syncRow(row: number): void {
  const end = row * STRIDE + LEFT + width
  for (let cell = end - width; cell < end; cell += CELLS_PER_FIELD) {
    const first = well[cell] & CELL_MASK
    const second = (well[cell + 1] & CELL_MASK) << CELL_BITS
    const third = (well[cell + 2] & CELL_MASK) << (2 * CELL_BITS)
    const count = end - cell < CELLS_PER_FIELD ? end - cell : CELLS_PER_FIELD
    const blocks = field(first | second | third, count * CELL_BITS)
    if (!loading) continue
    for (let i = 0; i < count; i++) well[cell + i] = (blocks >> (i * CELL_BITS)) & CELL_MASK
  }
}

/** The well must have its size before it is loaded. */
export function syncWell(): void {
  if (isSnapshot) return rawBytes(well, STRIDE * ROWS)
  for (let row = CEILING; row < floor; row++) syncRow(row)
}
