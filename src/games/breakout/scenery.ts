// The backdrop and the bricks: all that stands still, and is put back where something has passed over it.
import { Image } from "@devicescript/graphics"
import { clear, copyImage, repeatColumns, sheet, useImage } from "../../engine/canvas"
import { palette } from "../../engine/changes"
import { BACKDROP } from "../../generated/backdrop"
import { Brick, COLUMNS, ROWS } from "../../generated/walls"
import { COURT_BOTTOM } from "./court"
import * as art from "./game.art"
import { level } from "./rules"
import { CELL_HEIGHT, CELL_WIDTH, cellAt, FIRST_ROW, grid, STRIDE } from "./wall"

/** A strip that repeats with every column of bricks. From the paddle's reach down, each of its rows is one colour. */
export const backdrop: Image = Image.alloc(CELL_WIDTH, COURT_BOTTOM, 4, BACKDROP)
const brickSheet = sheet(art.BRICKS)

const BRICK_WIDTH = CELL_WIDTH - 1
const BRICK_HEIGHT = CELL_HEIGHT - 1
/** Where each `Brick` is in the sheet. */
const SHEET_X = hex`00 00 00 00 10 10 10 10 20 20 20`
const SHEET_Y = hex`00 04 08 0c 00 04 08 0c 00 04 08`
const WALL_TOP = FIRST_ROW * CELL_HEIGHT
const WALL_BOTTOM = (FIRST_ROW + ROWS) * CELL_HEIGHT
/** Rounds a y down to the top of its row. */
const ROW_TOP = -CELL_HEIGHT

/** The backdrop's colour, which changes from level to level. */
const TINTS = hex`182858 301850 083840 401830 203018`
const TINT_COUNT = 5
const CHANNELS = 3

/** Draws the bricks of a column that lie between two heights, unmarked. */
function drawBricks(x: number, top: number, bottom: number): void {
  useImage(brickSheet, BRICK_WIDTH, BRICK_HEIGHT)
  let cell = cellAt(x, top)
  for (let y = top & ROW_TOP; y < bottom; y += CELL_HEIGHT) {
    const brick = grid[cell]
    if (brick !== Brick.None) copyImage(x, y, SHEET_X[brick], SHEET_Y[brick])
    cell += STRIDE
  }
}

/** Puts back a part of the column that starts at `x`, unmarked. */
export function restoreColumn(x: number, y: number, height: number): void {
  useImage(backdrop, CELL_WIDTH, height)
  copyImage(x, y, 0, y)
  if (y < WALL_BOTTOM) drawBricks(x, y, y + height)
}

export function drawScenery(): void {
  clear(art.PALETTE)
  palette.blitAt(art.HAZE * CHANNELS, TINTS, (level % TINT_COUNT) * CHANNELS, CHANNELS)
  useImage(backdrop, CELL_WIDTH, COURT_BOTTOM)
  copyImage(0, 0, 0, 0)
  repeatColumns(0, CELL_WIDTH, COLUMNS)
  for (let column = 0; column < COLUMNS; column++) drawBricks(column * CELL_WIDTH, WALL_TOP, WALL_BOTTOM)
}
