// The bricks, on a grid that covers the whole court, with solid cells for its sides and top.
import { check, fields, loading, rawBytes, recordVersion } from "../../engine/fields"
import { WALL_DIRECTORY, WALLS } from "../../generated/content-walls"
import { Brick, COLUMNS, ROWS } from "../../generated/walls"
import { OLD_SAVE_VERSION } from "./version"

export const WALL_COUNT = WALL_DIRECTORY[WALL_DIRECTORY.length - 1]
/** The walls of the first file, which is mostly the game's own, open one by one. */
export const FIRST_OWN_WALL = WALL_DIRECTORY[0]

/** A cell is 16x4 pixels. */
export const CELL_WIDTH_SHIFT = 4
export const CELL_HEIGHT_SHIFT = 2
export const CELL_WIDTH = 1 << CELL_WIDTH_SHIFT
export const CELL_HEIGHT = 1 << CELL_HEIGHT_SHIFT

export const STRIDE = 16
/** The grid's row under the score bar, and that of the first bricks. */
const CEILING = 3
export const FIRST_ROW = 5
const GRID_ROWS = 32

/** The cell of column `x` and row `y` is `y * STRIDE + x`. Column -1 is the end of the row above. */
export const grid: Buffer = Buffer.alloc(STRIDE * GRID_ROWS)
export let bricksLeft = 0

/** One row of bricks, on its way into or out of the grid. */
const row = Buffer.alloc(COLUMNS)

/** A cell's left edge, in pixels. */
export function xOf(cell: number): number {
  return (cell % STRIDE) * CELL_WIDTH
}

/** A cell's top edge, in pixels. */
export function yOf(cell: number): number {
  return Math.idiv(cell, STRIDE) * CELL_HEIGHT
}

export function cellAt(x: number, y: number): number {
  return (y >> CELL_HEIGHT_SHIFT) * STRIDE + (x >> CELL_WIDTH_SHIFT)
}

function emptyGrid(): void {
  grid.fillAt(0, STRIDE * GRID_ROWS, Brick.Edge)
  for (let y = CEILING; y < GRID_ROWS; y++) grid.fillAt(y * STRIDE, COLUMNS, Brick.None)
  bricksLeft = 0
}

function layRow(y: number): void {
  grid.blitAt((FIRST_ROW + y) * STRIDE, row, 0, COLUMNS)
  for (let x = 0; x < COLUMNS; x++) {
    const brick = row[x]
    if (brick >= Brick.Unbreakable) check(brick === Brick.Unbreakable)
    else if (brick !== Brick.None) bricksLeft++
  }
}

export function buildWall(index: number): void {
  emptyGrid()
  // A byte holds two bricks.
  let at = (index * ROWS * COLUMNS) / 2
  for (let y = 0; y < ROWS; y++) {
    for (let x = 0; x < COLUMNS; x += 2) {
      const pair = WALLS[at]
      row[x] = pair >> 4
      row[x + 1] = pair & 0x0f
      at++
    }
    layRow(y)
  }
}

/** Hits a breakable brick, and gives the points if it breaks. A brick is worth its own number in `Brick`. */
export function damage(cell: number): number {
  const brick = grid[cell]
  if (brick === Brick.Tough3 || brick === Brick.Tough2) {
    grid[cell] = brick === Brick.Tough3 ? Brick.Tough2 : Brick.Tough1
    return 0
  }
  grid[cell] = Brick.None
  bricksLeft--
  return brick
}

export function syncWall(): void {
  if (loading) emptyGrid()
  for (let y = 0; y < ROWS; y++) {
    row.blitAt(0, grid, (FIRST_ROW + y) * STRIDE, COLUMNS)
    if (recordVersion === OLD_SAVE_VERSION) fields(row, COLUMNS, 4)
    else rawBytes(row, COLUMNS)
    if (loading) layRow(y)
  }
}
