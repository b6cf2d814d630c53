// Draws the level in play, and its HUD.
import {
  Align,
  barReadout,
  clear,
  Colour,
  copyImage,
  paint,
  rect,
  repeatColumns,
  text,
  useImage,
} from "../../engine/canvas"
import { HEIGHT, mark, WIDTH } from "../../engine/changes"
import { hudChanged, isHudDue } from "../../engine/hud"
import { keepListening } from "../../engine/input"
import { score } from "../../engine/session"
import { GROUND_CODES, GROUND_FIRST_GOAL } from "../../generated/levels"
import * as art from "./game.art"
import {
  columns,
  firstColumn,
  firstRow,
  followPlayer,
  HINTS_HEIGHT,
  layOut,
  left,
  rows,
  tiles,
  tileSize,
  top,
} from "./layout"
import { packOf, packStart } from "./level"
import { balls, facing, groundAt, level, player, pushes, stride } from "./rules"

// A sheet holds wall, floor, ball, stuck ball, the player's four facings, five creatures, and those five caught.
const WALL_TILE = 0
const FLOOR_TILE = 1
const FIRST_PLAYER_TILE = 4
const NO_TILE = 0xff
/** The tile for each ground code: the first row without a ball, the second with one. */
const TILE_OF = hex`
  ff 00 00 00 00 00 00 01 01 08 09 0a 0b 0c
  00 00 00 00 00 00 00 02 03 0d 0e 0f 10 11`

enum HudSlot {
  Pushes,
  Moves,
}

const MOVES_X = 32
const PUSHES_X = 92
const PAR_X = 134
/** A box in the bar has room for four digits. */
const BOX_WIDTH = 23
const MOST_SHOWN = 9999
/** Keeps a change of pushes from cancelling a change of moves in the HUD's stamp. */
const PUSH_WEIGHT = 0x400
const HINTS_Y = 111

let showsSolution = false

export function setShowsSolution(on: boolean): void {
  showsSolution = on
}

function drawPlayer(x: number, y: number, ground: number): void {
  copyImage(x, y, (FIRST_PLAYER_TILE + facing) * tileSize, 0)
  // A creature that the player stands over still shows its colour.
  if (ground >= GROUND_FIRST_GOAL) rect(x, y + tileSize - 1, tileSize, 1, ground)
}

function drawCell(cell: number): void {
  const column = Math.idiv(cell, level.height) - firstColumn
  const row = (cell % level.height) - firstRow
  if (column < 0 || column >= columns || row < 0 || row >= rows) return
  const ground = groundAt(0, cell)
  const tile = TILE_OF[ground + balls[cell] * GROUND_CODES]
  // A wall never changes, and may lie partly under the bar or the hints.
  if (tile === NO_TILE || tile === WALL_TILE) return
  const x = left + column * tileSize
  const y = top + row * tileSize
  if (cell === player) drawPlayer(x, y, ground)
  else copyImage(x, y, tile * tileSize, 0)
  mark(x, y, tileSize, tileSize)
}

/** Covers the page by copying columns, since a tile drawn alone costs 0.2 ms and a page has up to 468. */
function drawFloor(): void {
  for (let row = 0; row < rows; row++) copyImage(left, top + row * tileSize, FLOOR_TILE * tileSize, 0)
  repeatColumns(left, tileSize, columns)
}

/** Draws all in a column of the page that is not bare floor. */
function drawColumn(column: number): void {
  const x = left + column * tileSize
  const first = (firstColumn + column) * level.height + firstRow
  const end = first + rows
  for (let cell = first; cell < end; cell++) {
    const tile = TILE_OF[groundAt(0, cell) + balls[cell] * GROUND_CODES]
    if (tile === FLOOR_TILE) continue
    const y = top + (cell - first) * tileSize
    if (tile === NO_TILE) rect(x, y, tileSize, tileSize, Colour.Night)
    else copyImage(x, y, tile * tileSize, 0)
  }
}

function drawPage(): void {
  useImage(tiles, tileSize, tileSize)
  drawFloor()
  for (let column = 0; column < columns; column++) {
    drawColumn(column)
    keepListening()
  }
  drawCell(player)
}

function drawHints(): void {
  rect(0, HEIGHT - HINTS_HEIGHT, WIDTH, HINTS_HEIGHT, Colour.Night)
  if (showsSolution) {
    text(art.SOLUTION_HINT, 80, HINTS_Y, Colour.Gold, Align.Centre)
  } else {
    const numberInPack = level.index - packStart(packOf(level.index)) + 1
    text(art.LEVEL + numberInPack, 4, HINTS_Y, Colour.Grey)
    paint(art.PLAY_HINTS)
  }
}

function drawScreen(): void {
  layOut()
  clear(art.PALETTE)
  drawPage()
  paint(art.BAR)
  text(level.par > 0 ? level.par : art.NONE, PAR_X, 2, Colour.Gold)
  drawHints()
}

/** A move or its undoing changes three cells in a line. They are drawn at once, since a late frame may hold several moves. */
function showCellsAround(middle: number): void {
  if (followPlayer()) return drawScreen()
  const step = stride(facing)
  drawCell(middle - step)
  drawCell(middle)
  drawCell(middle + step)
}

export function showMove(): void {
  showCellsAround(player)
}

export function showUndo(): void {
  showCellsAround(player + stride(facing))
}

export function draw(all: boolean): void {
  if (all) drawScreen()
  if (!isHudDue(score + pushes * PUSH_WEIGHT)) return
  if (hudChanged(HudSlot.Pushes, pushes)) barReadout(Math.min(pushes, MOST_SHOWN), PUSHES_X, BOX_WIDTH)
  if (hudChanged(HudSlot.Moves, score)) barReadout(Math.min(score, MOST_SHOWN), MOVES_X, BOX_WIDTH)
}
