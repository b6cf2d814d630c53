// The well and what moves in it. The figures beside it are in panels.ts.
import { clear, Colour, fill, paint, rect, rollDown, stamp } from "../../engine/canvas"
import { isHudHurried } from "../../engine/hud"
import { keepListening } from "../../engine/input"
import { mode } from "../../engine/session"
import * as art from "./game.art"
import { CLASSIC_PIECES, CLASSIC_SHADOWS, OUTLINES, PIECES, SHADOWS } from "../../generated/pieces"
import { drawPanels } from "./panels"
import { at, flashSteps, fullRows, lockedAt, lockedShape, removedRow, room, shape } from "./rules"
import { Mode } from "./scoring"
import { CEILING, floor, LEFT, Piece, STRIDE, TOP, well, width } from "./well"

let classic = false
let size = 0
/** The canvas column of the well's first cell. */
let left = 0

// What is on the canvas. A place is a cell of the well, and 0 if the thing is not drawn.
let shownShape = 0
let shownAt = 0
let ghostShape = 0
let ghostAt = 0
let shownFlash = 0
/** No block has settled above this row. */
let highest = 0
/** Set when the game is over, so that no piece is drawn over the stack. */
let ended = false
let busy = false

function paintAt(picture: number, cell: number, ink?: number): void {
  paint(picture, left + ((cell & 15) - LEFT) * size, ((cell >> 4) - TOP) * size, ink)
}

function drawRow(row: number): void {
  const y = (row - TOP) * size
  const block = size - 1
  let x = left
  fill(x, y, width * size, size, art.WELL)
  stamp(classic ? art.CLASSIC_DOTS : art.DOTS, x, y)
  for (let cell = row * STRIDE + LEFT, end = cell + width; cell < end; cell++) {
    if (well[cell]) {
      if (row < highest) highest = row
      if (classic) rect(x, y, block, block, art.SETTLED)
      else {
        rect(x, y, block, block, art.PIECE_I - 1 + well[cell])
        rect(x + 1, y + 1, 2, 1, Colour.White)
      }
    }
    x += size
  }
}

function erasePiece(): void {
  if (shownAt) paintAt((classic ? CLASSIC_SHADOWS : SHADOWS) + shownShape, shownAt, art.WELL)
  shownAt = 0
}

function eraseGhost(): void {
  if (ghostAt) paintAt(OUTLINES + ghostShape, ghostAt, art.WELL)
  ghostAt = 0
}

// A late frame may run several steps, so these two draw as soon as the thing has happened.

export function showLock(): void {
  busy = true
  erasePiece()
  // A ghost where the piece lands is painted over anyway.
  if (ghostAt === lockedAt && ghostShape === lockedShape) ghostAt = 0
  eraseGhost()
  if (classic) paintAt(CLASSIC_SHADOWS + lockedShape, lockedAt, art.SETTLED)
  else paintAt(PIECES + lockedShape, lockedAt)
  highest = Math.min(highest, lockedAt >> 4)
  shownFlash = 0
}

export function showCollapse(): void {
  if (removedRow < TOP) return
  busy = true
  const top = Math.max(highest++, TOP)
  rollDown(left, (top - TOP) * size, width * size, (removedRow - top + 1) * size, size)
  drawRow(top)
}

export function showEnd(): void {
  ended = true
}

function drawFlash(): void {
  const colour = hex`01 01 01 04 04 04 01 01 01 01`[flashSteps]
  if (colour === shownFlash) return
  shownFlash = colour
  for (let row = TOP; row < floor; row++)
    if ((fullRows >> row) & 1) fill(left, (row - TOP) * size, width * size - 1, size - 1, colour)
}

function drawPiece(): void {
  const landing = at + room * STRIDE
  const ghostMoved = (landing ^ ghostAt) | (shape ^ ghostShape)
  if (!classic) {
    // Where piece and ghost overlap, erasing the piece must come first. Apart, this order makes two rectangles.
    const near = Math.min(ghostAt, landing) - shownAt < 4 * STRIDE
    if (near) erasePiece()
    if (ghostMoved) eraseGhost()
    if (ghostMoved | +near) {
      ghostShape = shape
      ghostAt = landing
      if (room) paintAt(OUTLINES + shape, landing)
    }
  }
  erasePiece()
  shownShape = shape
  shownAt = at
  paintAt((classic ? CLASSIC_PIECES : PIECES) + shape, at)
}

function drawScreen(): void {
  classic = mode === Mode.Classic
  size = classic ? 8 : 6
  left = classic ? 16 : 50
  clear(art.PALETTE)
  paint(classic ? art.CLASSIC_SCREEN : art.SCREEN)
  if (!classic) paint(art.MARATHON_LABELS + mode)
  highest = floor
  for (let row = TOP; row < floor; row++) {
    drawRow(row)
    keepListening()
  }
  // Blocks in the hidden rows may rest on nothing that shows.
  for (let piece = 1; piece <= Piece.None; piece++)
    if (well.indexOf(piece, 0, TOP * STRIDE) >= 0) highest = CEILING
  shownAt = ghostAt = shownFlash = 0
  ended = false
}

export function draw(all: boolean): void {
  if (all) drawScreen()
  if (fullRows) drawFlash()
  else if ((at ^ shownAt) | (shape ^ shownShape)) if (!ended) drawPiece()
  // The figures give way to a frame that is already full.
  if (!busy || isHudHurried()) drawPanels()
  busy = false
}
