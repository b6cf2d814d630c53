// The backdrop and the bricks: all that stands still, and is put back where something has passed over it.
import { Image } from "@devicescript/graphics"
import {
  canvas,
  clear,
  Colour,
  copyImage,
  drawMask,
  rect,
  repeatColumns,
  sheet,
  useImage,
} from "../../engine/canvas"
import { palette } from "../../engine/changes"
import { keepListening } from "../../engine/input"
import { BACKDROP_MASKS, BACKDROP_PERIOD, BACKDROP_TOP, MASK_ROWS } from "../../generated/backdrop"
import { Brick, COLUMNS, ROWS } from "../../generated/walls"
import { COURT_BOTTOM, COURT_WIDTH } from "./court"
import * as art from "./game.art"
import { level } from "./rules"
import { CELL_HEIGHT, CELL_WIDTH, cellAt, FIRST_ROW, grid, STRIDE } from "./wall"

/** Masks an x to its place in the backdrop's pattern. */
export const IN_PATTERN = BACKDROP_PERIOD - 1

const FLOOR_Y = COURT_BOTTOM - 1
const BRICK_WIDTH = CELL_WIDTH - 1
const BRICK_HEIGHT = CELL_HEIGHT - 1
const GLINT_WIDTH = 4
/** The places in the palette of a plain brick's face and of its shaded edges, by `Brick`. */
const FACES = hex`00 08 07 0c 06 05 0a`
const SHADES = hex`00 09 09 06 05 0b 0b`
const WALL_TOP = FIRST_ROW * CELL_HEIGHT
const WALL_BOTTOM = (FIRST_ROW + ROWS) * CELL_HEIGHT
/** Rounds a y down to the top of its row. */
const ROW_TOP = -CELL_HEIGHT

/** The backdrop's colour, which changes from level to level. */
const TINTS = hex`182858 301850 083840 401830 203018`
const TINT_COUNT = 5
const CHANNELS = 3

/** The place in the palette of a breakable brick's face. */
export function colourOf(brick: Brick): number {
  return brick >= Brick.Tough1 ? art.SILVER : FACES[brick]
}

/** Draws the bricks of a column that lie between two heights, unmarked. */
function drawBricks(x: number, top: number, bottom: number): void {
  // Three rectangles take half the time of one copy.
  const { fillRect } = canvas
  let cell = cellAt(x, top)
  for (let y = top & ROW_TOP; y < bottom; y += CELL_HEIGHT) {
    const brick = grid[cell]
    cell += STRIDE
    if (brick >= Brick.Tough1) {
      copyImage(x, y, 0, (brick - Brick.Tough1) * CELL_HEIGHT)
    } else if (brick !== Brick.None) {
      fillRect(x, y, BRICK_WIDTH, BRICK_HEIGHT, SHADES[brick])
      fillRect(x, y, BRICK_WIDTH - 1, BRICK_HEIGHT - 1, FACES[brick])
      fillRect(x, y, GLINT_WIDTH, 1, art.SILVER)
    }
  }
}

/** Puts back the backdrop, unmarked: up to `MASK_ROWS` rows, and a cell's width from the start of its pattern. */
export function erase(x: number, y: number, width: number, height: number): void {
  rect(x, y, width, height, Colour.Night)
  if (y < BACKDROP_TOP) return
  const maskAt = (y - BACKDROP_TOP) * CELL_WIDTH + (x & IN_PATTERN)
  drawMask(Image.alloc(width, height, 1, BACKDROP_MASKS, maskAt), x, y, art.HAZE)
  if (y + height > FLOOR_Y) rect(x, FLOOR_Y, width, 1, art.CRIMSON)
}

/** Puts back a part of the column that starts at `x`, with its bricks, unmarked. */
export function restoreColumn(x: number, y: number, height: number): void {
  erase(x, y, CELL_WIDTH, height)
  if (y < WALL_BOTTOM) drawBricks(x, y, y + height)
}

export function drawScenery(): void {
  clear(art.PALETTE)
  palette.blitAt(art.HAZE * CHANNELS, TINTS, (level % TINT_COUNT) * CHANNELS, CHANNELS)
  useImage(sheet(art.HARD_BRICKS), BRICK_WIDTH, BRICK_HEIGHT)
  for (let y = BACKDROP_TOP; y < COURT_BOTTOM; y += MASK_ROWS) erase(0, y, CELL_WIDTH, MASK_ROWS)
  repeatColumns(0, CELL_WIDTH, COLUMNS)
  for (let x = 0; x < COURT_WIDTH; x += CELL_WIDTH) {
    drawBricks(x, WALL_TOP, WALL_BOTTOM)
    keepListening()
  }
}
