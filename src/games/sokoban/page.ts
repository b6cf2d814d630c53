// Draws the cells of the level in play: a whole page of them, or one.
import { Image } from "@devicescript/graphics"
import { Colour, copyImage, drawMask, rect, repeatColumns, useImage } from "../../engine/canvas"
import { HEIGHT, mark, WIDTH } from "../../engine/changes"
import { keepListening } from "../../engine/input"
import {
  AREA_BYTES,
  AREA_SIDE_BITS,
  AREA_SIDES,
  END,
  GROUND_DEAD,
  GROUND_FIRST_GOAL,
  SKIP,
} from "../../generated/levels"
import { isFrozen, limitSearch } from "./frozen"
import * as art from "./game.art"
import { columns, firstColumn, firstRow, left, rows, tiles, tileSize, top } from "./layout"
import { balls, facing, groundAt, level, player } from "./rules"

/** The places in a sheet. The player has four facings, and there are five creatures. */
enum Tile {
  Wall = 0,
  Floor = 1,
  Ball = 2,
  StuckBall = 3,
  FirstPlayer = 4,
  FirstCreature = 8,
  FirstCaught = 13,
}

/** Enough for any usual column of balls, and few enough that a page of nothing else is still drawn in time. */
const SEARCH_STEPS = 40
const BYTES_BETWEEN_POLLS = 16 * AREA_BYTES
const AREA_SIDE_MASK = (1 << AREA_SIDE_BITS) - 1

/** How far the drawing of a page has come in the level's list of goals, and the cell that is named there. */
let goalAt = 0
let goal = 0

function ballTile(cell: number): Tile {
  const ground = groundAt(0, cell)
  if (ground >= GROUND_FIRST_GOAL) return Tile.FirstCaught + ground - GROUND_FIRST_GOAL
  if (ground === GROUND_DEAD) return Tile.StuckBall
  // A ball that walls alone hold is on a dead square, so one with no neighbour needs no search.
  const { height } = level
  const neighbours = balls[cell - 1] + balls[cell + 1] + balls[cell - height] + balls[cell + height]
  return neighbours > 0 && isFrozen(cell) ? Tile.StuckBall : Tile.Ball
}

function tileAt(cell: number, ground: number): Tile {
  if (cell === player) return Tile.FirstPlayer + facing
  if (balls[cell] === 1) return ballTile(cell)
  return ground >= GROUND_FIRST_GOAL ? Tile.FirstCreature + ground - GROUND_FIRST_GOAL : Tile.Floor
}

/** Draws a cell that is not wall, if it is on the page. */
export function drawCell(cell: number): void {
  const column = Math.idiv(cell, level.height) - firstColumn
  const row = (cell % level.height) - firstRow
  if (column < 0 || column >= columns || row < 0 || row >= rows) return
  const x = left + column * tileSize
  const y = top + row * tileSize
  const ground = groundAt(0, cell)
  limitSearch(SEARCH_STEPS)
  copyImage(x, y, tileAt(cell, ground) * tileSize, 0)
  // A creature that the player stands over still shows its colour.
  if (cell === player && ground >= GROUND_FIRST_GOAL) rect(x, y + tileSize - 1, tileSize, 1, ground)
  mark(x, y, tileSize, tileSize)
}

/** Fills the rectangles of cells that the level lists from `at`, and returns where its next list starts. */
function drawAreas(at: number, colour: number): number {
  const { bytes, height } = level
  const x = left - firstColumn * tileSize
  const y = top - firstRow * tileSize
  let pollAt = at + BYTES_BETWEEN_POLLS
  let cell = 0
  for (; bytes[at] !== END; at += AREA_BYTES) {
    cell += bytes[at]
    const size = bytes[at + 1]
    const across = AREA_SIDES[size >> AREA_SIDE_BITS] * tileSize
    const down = AREA_SIDES[size & AREA_SIDE_MASK] * tileSize
    rect(x + Math.idiv(cell, height) * tileSize, y + (cell % height) * tileSize, across, down, colour)
    if (at < pollAt) continue
    pollAt += BYTES_BETWEEN_POLLS
    keepListening()
  }
  return at + 1
}

/** Draws the balls of a column of the page, which a native search finds, and its creatures that are not caught. */
function drawPieces(column: number): void {
  const { bytes } = level
  const { indexOf } = balls
  const x = left + column * tileSize
  const first = (firstColumn + column) * level.height + firstRow
  const end = first + rows
  limitSearch(SEARCH_STEPS)
  for (let cell = indexOf(1, first, end); cell >= 0; cell = indexOf(1, cell + 1, end))
    copyImage(x, top + (cell - first) * tileSize, ballTile(cell) * tileSize, 0)
  // The list gives the gap to each goal, and ends by skipping past the last cell.
  while (goal < first) goal += bytes[++goalAt]
  for (; goal < end; goal += bytes[++goalAt]) {
    if (balls[goal] === 1 || bytes[goalAt] === SKIP) continue
    const tile = groundAt(0, goal) + (Tile.FirstCreature - GROUND_FIRST_GOAL)
    copyImage(x, top + (goal - first) * tileSize, tile * tileSize, 0)
  }
}

/** A tile drawn alone costs 0.2 ms and a page has up to 468, so it starts as copies of one column of wall. */
export function drawPage(): void {
  useImage(tiles, tileSize, tileSize)
  const dots = Image.alloc(1, HEIGHT, 1)
  for (let row = 0; row < rows; row++) {
    copyImage(left, top + row * tileSize, Tile.Wall, 0)
    dots.set(0, (row + 1) * tileSize - 1, 1)
  }
  repeatColumns(left, tileSize, columns)
  const floorAt = level.bytes.indexOf(END, level.ballsAt) + 1
  const outsideAt = drawAreas(floorAt, art.FLOOR)
  goalAt = drawAreas(outsideAt, Colour.Night)
  goal = level.bytes[goalAt]
  // The floor may reach past the page.
  rect(0, 0, WIDTH, top, Colour.Night)
  rect(0, top + rows * tileSize, WIDTH, HEIGHT, Colour.Night)
  for (let column = 0; column < columns; column++) {
    drawMask(dots, left + (column + 1) * tileSize - 1, top, Colour.Night)
    drawPieces(column)
  }
  drawCell(player)
}
