// Draws a rectangular block of cells, in one of the stages of a move's animation.
import { fill, rect, stamp } from "../../engine/canvas"
import { isSideways, offsetOf } from "../../engine/direction"
import { mode } from "../../engine/session"
import { FACE_2 } from "./faces.art"
import * as art from "./game.art"
import { board, direction, FREE, history, Mode, newCell, SIDE, travel, TWO } from "./rules"

const LEFT = 6
const TOP = 8
const PITCH = 26
const GRID_LINE_WIDTH = 2

// A set of cells has a bit for each, row by row.
const TOP_ROW = 0x000f
/** The lowest and the highest bit that is set in a number of four bits. */
const LOWEST_BIT = hex`00 00 01 00 02 00 01 00 03 00 01 00 02 00 01 00`
const HIGHEST_BIT = hex`00 00 01 01 02 02 02 02 03 03 03 03 03 03 03 03`

let firstColumn = 0
let firstRow = 0
let columns = 0
let rows = 0

/** Makes the block the smallest that holds this set of cells, and returns how many cells it has. */
export function fitBlock(cells: number): number {
  let usedColumns = 0
  let usedRows = 0
  for (let row = 0; row < SIDE; row++) {
    const inRow = (cells >> (row * SIDE)) & TOP_ROW
    usedColumns |= inRow
    if (inRow !== 0) usedRows |= 1 << row
  }
  firstColumn = LOWEST_BIT[usedColumns]
  firstRow = LOWEST_BIT[usedRows]
  columns = HIGHEST_BIT[usedColumns] - firstColumn + 1
  rows = HIGHEST_BIT[usedRows] - firstRow + 1
  return columns * rows
}

/** The empty cells are one rectangle, with the grid's lines across it. */
function clearBlock(left: number, top: number): void {
  const width = columns * PITCH
  const height = rows * PITCH
  fill(left, top, width, height, art.HOLLOW)
  for (let x = left - 1; x < left + width; x += PITCH) rect(x, top, GRID_LINE_WIDTH, height, art.GRID)
  for (let y = top - 1; y < top + height; y += PITCH) rect(left, y, width, GRID_LINE_WIDTH, art.GRID)
}

/** Draws `tiles`, each moved by (`dx`, `dy`) for every cell that it travels. The set `popping` is drawn enlarged, or sprouting. */
function drawBlock(tiles: Buffer, dx: number, dy: number, popping: number): void {
  const left = LEFT + firstColumn * PITCH
  const top = TOP + firstRow * PITCH
  clearBlock(left, top)
  // Each mode's pictures follow each other, from the 2 up.
  const pictureOfTwo = mode === Mode.Classic ? FACE_2 : art.TILE_2
  for (let row = 0; row < rows; row++) {
    const y = top + row * PITCH
    const firstCell = (firstRow + row) * SIDE + firstColumn
    for (let column = 0; column < columns; column++) {
      const cell = firstCell + column
      const tile = tiles[cell]
      if (tile === FREE) continue
      const x = left + column * PITCH
      const picture = pictureOfTwo + tile - TWO
      const pops = (popping & (1 << cell)) !== 0
      if (!pops) {
        stamp(picture, x + dx * travel[cell], y + dy * travel[cell])
      } else if (cell === newCell) {
        stamp(art.SPROUT, x, y)
      } else {
        stamp(art.POP, x, y)
        stamp(picture, x, y)
      }
    }
  }
}

/** Draws the tiles from before the last move, `pixels` along for every cell that they travel. */
export function drawSliding(pixels: number): void {
  const offset = offsetOf(direction, pixels, pixels)
  if (isSideways(direction)) drawBlock(history, offset, 0, 0)
  else drawBlock(history, 0, offset, 0)
}

/** Draws the board as it stands, with the set of cells `popping` in mid-pop. */
export function drawSettled(popping: number): void {
  drawBlock(board, 0, 0, popping)
}
