import { Image } from "@devicescript/graphics"
import {
  Align,
  barReadout,
  clear,
  Colour,
  copyImage,
  paint,
  rect,
  repeatColumns,
  sheet,
  text,
  useImage,
} from "../../engine/canvas"
import { HEIGHT, mark, WIDTH } from "../../engine/changes"
import { hudChanged, isHudDue } from "../../engine/hud"
import { keepListening } from "../../engine/input"
import { score } from "../../engine/session"
import * as art from "./game.art"
import { Ground, packOf, packStart } from "./level"
import { balls, facing, groundAt, level, player, pushes, stride } from "./rules"

// A sheet holds wall, floor, ball, stuck ball, the player's four facings, five creatures, and those five caught.
const FLOOR_TILE = 1
const PLAYER_TILE = 4
const NO_TILE = 0xff
/** The tile for each kind of `Ground`, and from `WITH_BALL` on for a ball on it. */
const TILE_OF = hex`
  ff 00 00 00 00 00 00 01 01 08 09 0a 0b 0c
  00 00 00 00 00 00 00 02 03 0d 0e 0f 10 11`
const WITH_BALL = 14

const BAR_HEIGHT = 12
const FIELD_HEIGHT = HEIGHT - BAR_HEIGHT
const HINTS_HEIGHT = 12
/** The page turns when fewer cells than this lie between the player and its edge. */
const MARGIN = 2
/** The bar has room for four digits. */
const MOST_SHOWN = 9999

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
let showsSolution = false

export function setShowsSolution(on: boolean): void {
  showsSolution = on
}

function drawCell(cell: number): void {
  const column = Math.idiv(cell, level.height) - firstColumn
  const row = (cell % level.height) - firstRow
  if ((column | row | (columns - 1 - column) | (rows - 1 - row)) < 0) return
  const x = left + column * size
  const y = top + row * size
  const tile = cell === player ? PLAYER_TILE + facing : TILE_OF[groundAt(0, cell) + balls[cell] * WITH_BALL]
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

/** Floor goes everywhere first, by the column, since a tile drawn alone costs 0.2 ms and a page has up to 468. */
function drawPage(): void {
  const bottom = top + rows * size
  useImage(tiles, size, size)
  for (let y = top; y < bottom; y += size) copyImage(left, y, FLOOR_TILE * size, 0)
  repeatColumns(left, size, columns)
  for (let column = 0; column < columns; column++) {
    const x = left + column * size
    const first = (firstColumn + column) * level.height + firstRow
    const firstY = top - first * size
    for (let cell = first, end = first + rows; cell < end; cell++) {
      const tile = TILE_OF[groundAt(0, cell) + balls[cell] * WITH_BALL]
      if (tile === FLOOR_TILE) continue
      if (tile === NO_TILE) rect(x, firstY + cell * size, size, size, Colour.Night)
      else copyImage(x, firstY + cell * size, tile * size, 0)
    }
    keepListening()
  }
  drawCell(player)
}

function drawScreen(): void {
  layOut()
  clear(art.PALETTE)
  drawPage()
  paint(art.BAR)
  text(level.par || art.NONE, 134, 2, Colour.Gold)
  if (top + rows * size > HEIGHT - HINTS_HEIGHT) return
  if (showsSolution) return text(art.SOLUTION_HINT, 80, 111, Colour.Gold, Align.Centre)
  text(art.LEVEL + (level.index - packStart(packOf(level.index)) + 1), 4, 111, Colour.Grey)
  paint(art.PLAY_HINTS)
}

/** Draws a move or its undoing at once, since a late frame may hold several. Either changes three cells in a line. */
export function showMove(undone: boolean): void {
  if (follow()) return drawScreen()
  const step = stride(facing)
  for (let i = -1; i <= 1; i++) drawCell(player + (i + +undone) * step)
}

export function draw(all: boolean): void {
  if (all) drawScreen()
  if (!isHudDue(score + pushes * 0x400)) return
  if (hudChanged(0, pushes)) barReadout(Math.min(pushes, MOST_SHOWN), 92, 23)
  if (hudChanged(1, score)) barReadout(Math.min(score, MOST_SHOWN), 32, 23)
}
