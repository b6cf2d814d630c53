// Draws the board's tiles, cells and the gaps between them.
import { fill, rect, stampSheet, stampTile } from "../../engine/canvas"
import { mark } from "../../engine/changes"
import { Direction } from "../../engine/direction"
import { mode } from "../../engine/session"
import { FACE_2 } from "./faces.art"
import * as art from "./game.art"
import { board, CELLS, FREE, Mode, queued, TWO } from "./rules"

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

/** Unmarked. Each mode's pictures follow each other, from the 2 up. */
export function drawTile(tile: number, x: number, y: number): void {
  if (tile === FREE) rect(x, y, TILE_SIZE, TILE_SIZE, art.HOLLOW)
  else if (mode === Mode.Classic) stampSheet(FACE_2 + tile - TWO, x, y)
  else stampTile(art.TILE_2 + tile - TWO, x, y)
}

/** Draws what stands in a cell, unmarked. */
export function drawCell(cell: number): void {
  drawTile(standing[cell], CELL_X[cell], CELL_Y[cell])
}

export function replaceTile(cell: number, tile: number): void {
  standing[cell] = tile
  drawCell(cell)
  mark(CELL_X[cell], CELL_Y[cell], TILE_SIZE, TILE_SIZE)
}

/** Unmarked. */
export function drawAllCells(): void {
  standing.blitAt(0, board, 0, CELLS)
  for (let cell = 0; cell < CELLS; cell++) drawCell(cell)
}

/** Draws the first `most` cells that differ from the board, and returns whether those were all. */
export function drawChangedCells(most: number): boolean {
  for (let place = 0; place < CELLS; place++) {
    const cell = queued(place)
    if (standing[cell] === board[cell]) continue
    if (most === 0) return false
    replaceTile(cell, board[cell])
    most--
  }
  return true
}

/** Draws the gap on one side of a cell, with `fill` or `rect`. */
export function drawGap(cell: number, side: Direction, colour: number, draw: typeof fill): void {
  const x = CELL_X[cell] + GAP_X[side] - GAP
  const y = CELL_Y[cell] + GAP_Y[side] - GAP
  draw(x, y, GAP_WIDTH[side], GAP_HEIGHT[side], colour)
}

/** Draws the small square from which a new tile grows. */
export function drawSprout(cell: number): void {
  fill(CELL_X[cell] + SPROUT_INSET, CELL_Y[cell] + SPROUT_INSET, SPROUT_SIZE, SPROUT_SIZE, art.SAND)
}
