// Draws the cells of the level in play: a whole page of them, or one.
import { Image } from "@devicescript/graphics"
import { Colour, copyImage, drawMask, rect, repeatColumns, useImage } from "../../engine/canvas"
import { HEIGHT, mark, WIDTH } from "../../engine/changes"
import { keepListening } from "../../engine/input"
import { AREA_BYTES, GROUND_DEAD, GROUND_FIRST_GOAL } from "../../generated/levels"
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

/** Fills the rectangles of cells that the level lists from `from` to `to`. */
function drawAreas(from: number, to: number, colour: number): void {
  const { bytes } = level
  const x = left - firstColumn * tileSize
  const y = top - firstRow * tileSize
  for (let at = from; at < to; at += AREA_BYTES) {
    const width = bytes[at + 2] * tileSize
    const height = bytes[at + 3] * tileSize
    rect(x + bytes[at] * tileSize, y + bytes[at + 1] * tileSize, width, height, colour)
    if (at % BYTES_BETWEEN_POLLS < AREA_BYTES) keepListening()
  }
}

/** Draws the creatures that are not caught. The level lists its goals by column. */
function drawCreatures(): void {
  const { bytes, goalsAt, ballCount, height } = level
  const goalsEnd = goalsAt + ballCount
  const lastRow = firstRow + rows - 1
  for (let at = goalsAt; at < goalsEnd; at++) {
    const column = bytes[at]
    if (column < firstColumn) continue
    if (column >= firstColumn + columns) return
    const row = bytes[at + ballCount]
    if (row < firstRow || row > lastRow) continue
    const cell = column * height + row
    if (balls[cell] === 1) continue
    const tile = groundAt(0, cell) + (Tile.FirstCreature - GROUND_FIRST_GOAL)
    copyImage(left + (column - firstColumn) * tileSize, top + (row - firstRow) * tileSize, tile * tileSize, 0)
  }
}

/** Draws the balls of a column of the page, which a native search finds without a look at each cell. */
function drawBalls(column: number): void {
  const { indexOf } = balls
  const x = left + column * tileSize
  const first = (firstColumn + column) * level.height + firstRow
  const end = first + rows
  limitSearch(SEARCH_STEPS)
  for (let cell = indexOf(1, first, end); cell >= 0; cell = indexOf(1, cell + 1, end))
    copyImage(x, top + (cell - first) * tileSize, ballTile(cell) * tileSize, 0)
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
  drawAreas(level.floorAt, level.outsideAt, art.FLOOR)
  drawAreas(level.outsideAt, level.goalsAt, Colour.Night)
  // The floor may reach past the page.
  rect(0, 0, WIDTH, top, Colour.Night)
  rect(0, top + rows * tileSize, WIDTH, HEIGHT, Colour.Night)
  for (let column = 0; column < columns; column++) {
    drawMask(dots, left + (column + 1) * tileSize - 1, top, Colour.Night)
    drawBalls(column)
  }
  drawCreatures()
  drawCell(player)
}
