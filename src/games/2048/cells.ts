// Draws the board's tiles, cells and the gaps between them, and marks what changes in as few pixels as it can.
import { fill, rect, stamp, stampTile } from "../../engine/canvas"
import { markApart } from "../../engine/changes"
import { mode } from "../../engine/session"
import { FACE_2 } from "./faces.art"
import * as art from "./game.art"
import { CELLS, direction, FREE, Mode, TWO } from "./rules"

export const TILE_SIZE = 24
const GAP = 2
export const PITCH = TILE_SIZE + GAP
const SPROUT_SIZE = 14
const SPROUT_INSET = 5

/** Where each cell's tile stands. Rows are sent in pairs, so every top is even. */
export const CELL_X = hex`07 21 3b 55  07 21 3b 55  07 21 3b 55  07 21 3b 55`
export const CELL_Y = hex`08 08 08 08  22 22 22 22  3c 3c 3c 3c  56 56 56 56`

/** For each `Direction`, the gap on that side of a tile. Its corner is counted from the gap above and to the left. */
const GAP_X = hex`02 02 00 1a`
const GAP_Y = hex`00 1a 02 02`
const GAP_WIDTH = hex`18 18 02 02`
const GAP_HEIGHT = hex`02 02 18 18`

/** The tiles that stand in their cells on the canvas. During an animation it lags behind the board. */
export const standing: Buffer = Buffer.alloc(CELLS)

// The rectangle that is being put together from marks. There is none while `right` is 0.
let left = 0
let top = 0
let right = 0
let bottom = 0

export function finishMarks(): void {
  if (right > 0) markApart(left, top, right, bottom)
  right = 0
}

/** Unlike the engine's `mark`, it joins two marks only if they line up, so that it adds just the gap between them. */
export function markLinedUp(x: number, y: number, width: number, height: number): void {
  const joinsBelow = x === left && x + width === right && y === bottom + GAP
  const joinsBeside = y === top && y + height === bottom && x === right + GAP
  if (!joinsBelow && !joinsBeside) {
    finishMarks()
    left = x
    top = y
  }
  right = x + width
  bottom = y + height
}

/** Unmarked. Each mode's pictures follow each other, from the 2 up. */
export function drawTile(tile: number, x: number, y: number): void {
  if (tile === FREE) rect(x, y, TILE_SIZE, TILE_SIZE, art.HOLLOW)
  else if (mode === Mode.Classic) stamp(FACE_2 + tile - TWO, x, y)
  else stampTile(art.TILE_2 + tile - TWO, x, y)
}

/** Draws what stands in a cell, unmarked. */
export function drawCell(cell: number): void {
  drawTile(standing[cell], CELL_X[cell], CELL_Y[cell])
}

export function replaceTile(cell: number, tile: number): void {
  standing[cell] = tile
  drawCell(cell)
  markLinedUp(CELL_X[cell], CELL_Y[cell], TILE_SIZE, TILE_SIZE)
}

/** Fills the gap on the side of a cell that the move went towards. */
export function drawGap(cell: number, colour: number, isMarked: boolean): void {
  const x = CELL_X[cell] + GAP_X[direction] - GAP
  const y = CELL_Y[cell] + GAP_Y[direction] - GAP
  rect(x, y, GAP_WIDTH[direction], GAP_HEIGHT[direction], colour)
  if (isMarked) markLinedUp(x, y, GAP_WIDTH[direction], GAP_HEIGHT[direction])
}

/** Draws the small square from which a new tile grows. */
export function drawSprout(cell: number): void {
  fill(CELL_X[cell] + SPROUT_INSET, CELL_Y[cell] + SPROUT_INSET, SPROUT_SIZE, SPROUT_SIZE, art.SAND)
}
