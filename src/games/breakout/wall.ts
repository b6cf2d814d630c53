// The bricks, on a grid of 16x4 cells that covers the whole field, with solid cells for its sides and top.
import { fields, loading } from "../../engine/fields"
import { WALLS } from "../../generated/walls"

/** A plain brick scores its own number. A tough one steps down through `Tough` with each hit. */
export enum Brick {
  None,
  Cyan,
  Green,
  Yellow,
  Orange,
  Red,
  Violet,
  Tough,
  Unbreakable = 10,
  Edge,
}

export const COLUMNS = 10
export const ROWS = 10
export const STRIDE = 16
/** The grid's row under the score bar, and that of the first bricks. */
export const CEILING = 3
export const FIRST_ROW = 5
const GRID_ROWS = 32

/** The cell of column `x` and row `y` is `y * STRIDE + x`. Column -1 is the end of the row above. */
export const grid: Buffer = Buffer.alloc(STRIDE * GRID_ROWS)
export let bricksLeft = 0

const row = Buffer.alloc(COLUMNS)

function emptyGrid(): void {
  grid.fillAt(0, STRIDE * GRID_ROWS, Brick.Edge)
  for (let y = CEILING; y < GRID_ROWS; y++) grid.fillAt(y * STRIDE, COLUMNS, Brick.None)
  bricksLeft = 0
}

function layRow(y: number): void {
  grid.blitAt((FIRST_ROW + y) * STRIDE, row, 0, COLUMNS)
  for (let x = 0; x < COLUMNS; x++) if (row[x]) bricksLeft += +(row[x] < Brick.Unbreakable)
}

export function buildWall(index: number): void {
  emptyGrid()
  for (let y = 0; y < ROWS; y++) {
    row.blitAt(0, WALLS, (index * ROWS + y) * COLUMNS, COLUMNS)
    layRow(y)
  }
}

/** Hits a breakable brick, and gives the points if it breaks. */
export function damage(cell: number): number {
  const brick = grid[cell]
  if (brick > Brick.Tough) {
    grid[cell] = brick - 1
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
    fields(row, COLUMNS, 4, Brick.Unbreakable)
    if (loading) layRow(y)
  }
}
