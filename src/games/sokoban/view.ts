import { Image } from "@devicescript/graphics"
import { barFigure, clear, Colour, copyImage, paint, rect, sheet, text, useImage } from "../../engine/canvas"
import { HEIGHT, mark, WIDTH } from "../../engine/changes"
import { figureChanged, figuresDue } from "../../engine/figures"
import { score } from "../../engine/session"
import * as art from "../../generated/sokoban"
import { Ground, packOf, packStart } from "./level"
import { balls, facing, groundAt, level, player, pushes, stride } from "./rules"

// A sheet holds wall, floor, ball, stuck ball, the player's four facings, five creatures, and those five caught.
const PLAYER_TILE = 4
const NO_TILE = 0xff

const BAR_HEIGHT = 12
const FIELD_HEIGHT = HEIGHT - BAR_HEIGHT
const HINTS_HEIGHT = 12
/** The page turns when fewer cells than this lie between the player and its edge. */
const MARGIN = 2

let tiles: Image
let size = 0
/** The page: its first cell's column and row, how many it shows, and where on the canvas. */
let firstColumn = 0
let firstRow = 0
let columns = 0
let rows = 0
let left = 0
let top = 0
let pageOf = -1
/** Whether the level leaves room for a line of text under it. */
export let hasHintRow = false

/** A ball's tile on each kind of `Ground`, or with none the ground's own. */
function tileAt(cell: number): number {
  if (balls[cell]) return hex`00 00 00 00 00 00 00 02 03 0d 0e 0f 10 11`[groundAt(0, cell)]
  return hex`ff 00 00 00 00 00 00 01 01 08 09 0a 0b 0c`[groundAt(0, cell)]
}

function drawCell(cell: number): void {
  const column = Math.idiv(cell, level.height) - firstColumn
  const row = (cell % level.height) - firstRow
  if ((column | row | (columns - 1 - column) | (rows - 1 - row)) < 0) return
  const x = left + column * size
  const y = top + row * size
  const tile = cell === player ? PLAYER_TILE + facing : tileAt(cell)
  if (tile === NO_TILE) return
  copyImage(x, y, tile * size, 0)
  // A creature that the player stands over still shows its colour.
  if (cell === player) if (groundAt(0, cell) >= Ground.Goal) rect(x, y + size - 1, size, 1, groundAt(0, cell))
  mark(x, y, size, size)
}

/** The first of `shown` out of `all` cells: as it is while `place` is clear of the edges, else with `place` in the middle. */
function turnPage(first: number, shown: number, all: number, place: number): number {
  if (place >= first + MARGIN && place < first + shown - MARGIN) return first
  return Math.max(0, Math.min(place - (shown >> 1), all - shown))
}

/** Moves the page if the player is near its edge, and says whether it did. */
function follow(): boolean {
  const column = turnPage(firstColumn, columns, level.width, Math.idiv(player, level.height))
  const row = turnPage(firstRow, rows, level.height, player % level.height)
  const turned = column !== firstColumn || row !== firstRow
  firstColumn = column
  firstRow = row
  return turned
}

/** The biggest tiles that show the whole level. One that is too big for the smallest goes by pages, at a size to read. */
function layOut(): void {
  const { width, height } = level
  const most = Math.min(WIDTH / width, FIELD_HEIGHT / height)
  const kind = most >= 12 ? 0 : most >= 8 || most < 6 ? 1 : 2
  tiles = sheet(art.TILES_12 + kind)
  size = tiles.height
  columns = Math.min(width, Math.idiv(WIDTH, size))
  rows = Math.min(height, Math.idiv(FIELD_HEIGHT, size))
  if (pageOf !== level.index) firstColumn = firstRow = -99
  pageOf = level.index
  follow()
  left = (WIDTH - columns * size) >> 1
  top = BAR_HEIGHT + (Math.max(0, FIELD_HEIGHT - HINTS_HEIGHT - rows * size) >> 1)
}

function drawScreen(): void {
  layOut()
  clear(art.PALETTE)
  paint(art.BAR)
  text(level.par || art.NONE, 134, 2, Colour.Gold)
  hasHintRow = top + rows * size <= HEIGHT - HINTS_HEIGHT
  if (hasHintRow) {
    text(art.LEVEL + (level.index - packStart(packOf(level.index)) + 1), 4, 111, Colour.Grey)
    paint(art.PLAY_HINTS)
  }
  useImage(tiles, size, size)
  const bottom = top + rows * size
  for (let column = 0; column < columns; column++) {
    const x = left + column * size
    let cell = (firstColumn + column) * level.height + firstRow
    for (let y = top; y < bottom; y += size) {
      const tile = tileAt(cell++)
      if (tile !== NO_TILE) copyImage(x, y, tile * size, 0)
    }
  }
  drawCell(player)
}

/** Draws a move or its undoing at once, since a late frame may hold several. Either changes three cells in a line. */
export function showMove(undone: boolean): void {
  if (follow()) return drawScreen()
  const step = stride(facing)
  for (let i = -1; i <= 1; i++) drawCell(player + (i + +undone) * step)
}

export function draw(all: boolean): void {
  if (all) drawScreen()
  if (!figuresDue(score + pushes * 0x400)) return
  if (figureChanged(0, pushes)) barFigure(pushes, 92, 23)
  if (figureChanged(1, score)) barFigure(score, 33, 25)
}
