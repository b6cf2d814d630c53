// Moving what is on the canvas already. It is stored by column, so these are copies of bytes.
import { canvas } from "../../device/device"
import { COLUMN_BYTES, WIDTH } from "../../device/screen"
import { mark } from "../changes"

/** Where a column starts in `canvas.buffer`, of which the canvas is the last part. */
export function columnOffset(x: number): number {
  return canvas.buffer.length - (WIDTH - x) * COLUMN_BYTES
}

/** Repeats whole columns of the canvas to their right, until they stand `times` side by side. Unmarked. */
export function repeatColumns(x: number, width: number, times: number): void {
  const { buffer } = canvas
  const bytes = width * COLUMN_BYTES
  const from = columnOffset(x)
  for (let copy = 1; copy < times; copy++) buffer.blitAt(from + copy * bytes, buffer, from, bytes)
}

/** Moves a rectangle's pixels down by `rows`, and those that fall out to its top. All but `x` and `width` are even. */
export function rollDown(x: number, y: number, width: number, height: number, rows: number): void {
  const { rotate } = canvas.buffer
  const shiftBytes = -rows >> 1
  const heightBytes = height >> 1
  const start = columnOffset(x) + (y >> 1)
  const end = start + width * COLUMN_BYTES
  for (let at = start; at < end; at += COLUMN_BYTES) rotate(shiftBytes, at, at + heightBytes)
  mark(x, y, width, height)
}
