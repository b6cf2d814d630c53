// Draws the well and its settled blocks, and how full rows leave it.
import {
  canvas,
  Colour,
  fill,
  isBackdrop,
  paint,
  rect,
  repeatColumns,
  rollDown,
  stamp,
} from "../../engine/canvas"
import { keepListening } from "../../engine/input"
import { mode } from "../../engine/session"
import { CELL_PIXELS, CLASSIC_CELL_PIXELS, CLASSIC_DOTS, DOTS, STRIDE } from "../../generated/pieces"
import { clearSteps, clearStepsLeft, fullRows } from "./clear"
import * as art from "./game.art"
import { Mode } from "./modes"
import { CEILING, FIRST_BLOCK, floor, FREE, GARBAGE, LEFT, TOP, well, width } from "./well"

const WELL_X = 50
const CLASSIC_WELL_X = 16
/** The palette has the pieces' colours in the order of `Piece`. */
export const FIRST_PIECE_COLOUR = art.PIECE_I
/** A frame has no time to send the whole stack to a large panel, so it drops in a wave from the left. */
const COLUMNS_PER_STEP = 2

export let isClassic = false
/** A cell's side, and the left edge of the well's first cell, in pixels. */
export let size = 0
export let left = 0

/** No block has settled above this row. */
let highest = 0
// How much of a clear is on the canvas.
let litRows = 0
let droppedColumns = 0

/** A piece has locked, with its box's top in `row`. */
export function growStack(row: number): void {
  if (row < highest) highest = row
  litRows = 0
  droppedColumns = 0
}

/** The result is whether the row has any block. */
function drawRow(row: number): boolean {
  // These are all the game's own colours, which a backdrop keeps, so they can skip its slower `rect`.
  const { fillRect } = canvas
  const y = (row - TOP) * size
  const side = size - 1
  const isGlossy = !isClassic && !isBackdrop
  let hasBlock = false
  const end = row * STRIDE + LEFT + width
  for (let cell = end - width, x = left; cell < end; cell++, x += size) {
    const block = well[cell]
    if (block === FREE) continue
    hasBlock = true
    if (block === GARBAGE) {
      fillRect(x, y, side, 2, art.SETTLED)
      fillRect(x, y + 3, side, 2, art.SETTLED)
      continue
    }
    fillRect(x, y, side, side, isClassic ? art.SETTLED : block + (FIRST_PIECE_COLOUR - FIRST_BLOCK))
    if (isGlossy) fillRect(x + 1, y + 1, 2, 1, art.GLOSS)
  }
  keepListening()
  return hasBlock
}

export function drawStack(): void {
  isClassic = mode === Mode.Classic
  size = isClassic ? CLASSIC_CELL_PIXELS : CELL_PIXELS
  left = isClassic ? CLASSIC_WELL_X : WELL_X
  paint(isClassic ? art.CLASSIC_EMPTY_WELL : art.EMPTY_WELL)
  stamp(isClassic ? CLASSIC_DOTS : DOTS, left, 0)
  repeatColumns(left, size, width - 1)
  highest = floor
  // No block lies above an empty row. The hidden rows fall off the canvas, but count for `highest`.
  while (highest > CEILING && drawRow(highest - 1)) highest--
  growStack(highest)
}

/** Blanks the full rows in some columns, and rolls them to the top of the stack. */
function dropColumns(first: number, count: number): void {
  const x = left + first * size
  const top = Math.max(highest - TOP, 0) * size
  for (const row of fullRows) {
    if (row < TOP) continue
    const y = (row - TOP) * size
    rect(x, y, count * size, size - 1, art.WELL)
    rollDown(x, top, count * size, y + size - top, size)
  }
}

/** Full rows light up, one a step from the lowest. The wave then ends a step before the next piece comes. */
export function drawClear(): void {
  const count = fullRows.length
  while (litRows < count && litRows < clearSteps) {
    litRows++
    const row = fullRows[count - litRows]
    fill(left, (row - TOP) * size, width * size - 1, size - 1, Colour.White)
  }
  const dueColumns = Math.min(width - COLUMNS_PER_STEP * (clearStepsLeft() - 1), width)
  if (dueColumns <= droppedColumns) return
  dropColumns(droppedColumns, dueColumns - droppedColumns)
  droppedColumns = dueColumns
}

/** The full rows have left the well. */
export function showCollapse(): void {
  // Blocks from the hidden rows are not on the canvas, so no roll brings them into view.
  if (highest < TOP) return drawStack()
  drawClear()
  highest += fullRows.length
}
