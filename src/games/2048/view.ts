import { clear, fill, paint, readout, rect, stamp, stampTile } from "../../engine/canvas"
import { hudChanged, isHudDue } from "../../engine/hud"
import { Direction } from "../../engine/direction"
import { best, mode, score } from "../../engine/session"
import * as art from "./game.art"
import { BIGGEST_TILE, board, CELLS, direction, history, merged, newCell, touched, travel } from "./rules"

const LEFT = 6
const TOP = 8
const PITCH = 26
const PANEL_X = 137

/** A move slides for four steps, pops for two, and then is at rest. */
const POP = 4
export const REST = 6
/** A bigger block of cells takes longer than a step to draw and send, so it goes as two halves in turn. */
const MOST_CELLS = 9

export let age = REST
let shownAge = REST
// A bit for each cell: those that the animation changes, and those of them that are not up to date.
let moving = 0
let stale = 0
/** Two of the four lines along which the tiles move. */
let half = 0
let mayHalve = false

export function showMove(): void {
  // Tiles left between two cells by a move in another direction would be cut in two.
  mayHalve = !(moving && shownAge <= POP)
  half = direction >= Direction.Left ? 0x00ff : 0x3333
  age = 0
  shownAge = -1
  moving |= touched | (1 << newCell)
}

/** Shows the board as it stands, with no animation. */
export function showBoard(): void {
  mayHalve = !moving
  half = 0x00ff
  age = REST
  shownAge = -1
  moving = 0xffff
}

export function animate(): void {
  age++
}

/** The first and the last of the four bits that are set in `bits`, as the low and the high digit. */
function spanOf(bits: number): number {
  return hex`00 00 11 10 22 20 21 20 33 30 31 30 32 30 31 30`[bits & 15]
}

/** Draws the smallest block that holds these cells, unless it has more than `most`. */
function drawCells(cells: number, most: number): boolean {
  const columns = spanOf(cells | (cells >> 4) | (cells >> 8) | (cells >> 12))
  const any = cells | (cells >> 1) | (cells >> 2) | (cells >> 3)
  const rows = spanOf((any & 1) | ((any >> 3) & 2) | ((any >> 6) & 4) | ((any >> 9) & 8))
  const firstColumn = columns & 3
  const lastColumn = columns >> 4
  const firstRow = rows & 3
  const lastRow = rows >> 4
  if ((lastColumn - firstColumn + 1) * (lastRow - firstRow + 1) > most) return false
  const left = LEFT + firstColumn * PITCH
  const top = TOP + firstRow * PITCH
  const width = (lastColumn - firstColumn + 1) * PITCH
  const height = (lastRow - firstRow + 1) * PITCH
  // The empty cells are one rectangle, with the frame's lines across it.
  fill(left, top, width, height, art.HOLLOW)
  for (let x = left - 1; x < left + width; x += PITCH) rect(x, top, 2, height, art.FRAME)
  for (let y = top - 1; y < top + height; y += PITCH) rect(left, y, width, 2, art.FRAME)

  const firstTile = art.TILE_2 - 1 + mode * BIGGEST_TILE
  const sliding = age < POP
  const tiles = sliding ? history : board
  const popping = !sliding && age < REST ? merged | (1 << newCell) : 0
  // Pixels that a tile has gone, for each cell that it must go. It starts fast, to answer the press.
  const gone = (hex`08 0f 15 19`[age] | 0) * ((direction & 1) * 2 - 1)
  const dx = gone * (direction >> 1)
  const dy = gone - dx
  for (let row = firstRow, y = top; row <= lastRow; row++) {
    for (let cell = row * 4 + firstColumn, x = left; x < left + width; cell++) {
      const tile = tiles[cell]
      if ((popping >> cell) & 1) {
        if (cell === newCell) stamp(art.SPROUT, x, y)
        else {
          stamp(art.POP, x, y)
          stampTile(firstTile + tile, x, y)
        }
      } else if (tile) stampTile(firstTile + tile, x + dx * travel[cell], y + dy * travel[cell])
      x += PITCH
    }
    y += PITCH
  }
  stale &= ~cells
  if (!sliding) moving &= ~cells | popping
  return true
}

export function draw(all: boolean): void {
  if (all) {
    clear(art.STANDARD_PALETTE + mode)
    paint(art.SCREEN)
    showBoard()
    mayHalve = false
  }
  if (age !== shownAge) {
    // A pop looks the same in both its steps.
    if (age !== POP + 1 || shownAge !== POP) stale = moving
    shownAge = age
  }
  if (stale) {
    if (!drawCells(stale, mayHalve ? MOST_CELLS : CELLS)) {
      drawCells(stale & half, CELLS)
      half = ~half
    }
    mayHalve = true
    // The figures wait for the tiles, whose frames are full enough.
    if (!all) return
  }
  if (!isHudDue(score + best)) return
  if (hudChanged(0, score)) readout(score, PANEL_X, 24)
  if (hudChanged(1, best)) readout(best, PANEL_X, 52)
}
