// The well: a grid with solid cells all round it, so that no test needs a bound.
import { SHAPES } from "../../generated/pieces"

export enum Piece {
  I,
  O,
  T,
  S,
  Z,
  J,
  L,
  None,
}

export const STRIDE = 16
export const LEFT = 3
/** The first hidden row, and the first that shows. */
export const CEILING = 4
export const TOP = 8
const ROWS = 32
const SOLID = 8

/** 0 for a free cell, or a settled block's `Piece` + 1. */
export const well: Buffer = Buffer.alloc(STRIDE * ROWS)
export let width = 0
/** The row under the last. */
export let floor = 0

export function emptyWell(columns: number, rows: number): void {
  width = columns
  floor = TOP + rows
  well.fillAt(0, STRIDE * ROWS, SOLID)
  for (let row = CEILING; row < floor; row++) well.fillAt(row * STRIDE + LEFT, width, 0)
}

/** How many rows a shape (piece x 4 + turn) can fall from `at`, up to `most`; -1 if it does not fit there. */
export function roomBelow(shape: number, at: number, most: number): number {
  const cells = well
  const offsets = SHAPES.getAt(shape << 2, "i32")
  const a = offsets & 255
  const b = (offsets >> 8) & 255
  const c = (offsets >> 16) & 255
  const d = offsets >> 24
  const end = at + most * STRIDE
  let place = at
  for (; !(cells[place + a] | cells[place + b] | cells[place + c] | cells[place + d]); place += STRIDE)
    if (place === end) return most
  return ((place - at) >> 4) - 1
}

/** The row of a shape's lowest block. */
export function lowestRow(shape: number, at: number): number {
  return (at + SHAPES[shape * 4 + 3]) >> 4
}

export function isFull(row: number): boolean {
  return well.indexOf(0, row * STRIDE, row * STRIDE + STRIDE) < 0
}

/** Adds a shape's blocks, and gives a bit for each row that they fill. */
export function settle(shape: number, at: number): number {
  let full = 0
  for (let i = shape * 4; i < shape * 4 + 4; i++) {
    const cell = at + SHAPES[i]
    well[cell] = (shape >> 2) + 1
    full |= +isFull(cell >> 4) << (cell >> 4)
  }
  return full
}

/** Takes a row out, and lets those above it drop by one. */
export function removeRow(row: number): void {
  well.fillAt(row * STRIDE + LEFT, width, 0)
  well.rotate(-STRIDE, CEILING * STRIDE, (row + 1) * STRIDE)
}
