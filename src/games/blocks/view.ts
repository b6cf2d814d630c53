// Draws the well and what moves in it.
import { clear, Colour, fill, paint, rect, rollDown, stamp } from "../../engine/canvas"
import { isHudHurried } from "../../engine/hud"
import { keepListening } from "../../engine/input"
import { mode } from "../../engine/session"
import {
  CELL_PIXELS,
  CLASSIC_CELL_PIXELS,
  FIRST_CLASSIC_PIECE,
  FIRST_CLASSIC_SHADOW,
  FIRST_OUTLINE,
  FIRST_PIECE,
  FIRST_SHADOW,
  STRIDE,
} from "../../generated/pieces"
import { flashSteps, isClearing, isRowClearing, removedRow } from "./clear"
import * as art from "./game.art"
import { drawHud } from "./hud"
import { Mode } from "./modes"
import { at, room, shape } from "./piece"
import { lockedAt, lockedShape } from "./rules"
import { CEILING, FIRST_BLOCK, floor, FREE, hasHiddenBlocks, LEFT, rowOf, TOP, well, width } from "./well"

const WELL_X = 50
const CLASSIC_WELL_X = 16
/** The palette has the pieces' colours in the order of `Piece`. */
const FIRST_PIECE_COLOUR = art.PIECE_I
/** The rows of the tallest piece's box. */
const BOX_ROWS = 4
/** Full rows are white, then gold for these steps of their flash, then white again. */
const FIRST_GOLD_STEP = 3
const LAST_GOLD_STEP = 5
const NOT_DRAWN = 0

let isClassic = false
/** A cell's side, and the left edge of the well's first cell, in pixels. */
let size = 0
let left = 0

// What is on the canvas. The piece and its ghost are each at a cell of the well, or `NOT_DRAWN`.
let shownShape = 0
let shownAt = NOT_DRAWN
let ghostShape = 0
let ghostAt = NOT_DRAWN
let shownFlashColour = NOT_DRAWN
/** No block has settled above this row. */
let highest = 0
/** Once the game is over, no piece is drawn over the stack. */
let hasEnded = false
let isFrameBusy = false

function paintAt(picture: number, cell: number, ink?: number): void {
  const column = (cell % STRIDE) - LEFT
  const row = Math.idiv(cell, STRIDE) - TOP
  paint(picture, left + column * size, row * size, ink)
}

function drawRow(row: number): void {
  const y = (row - TOP) * size
  const side = size - 1
  const firstCell = row * STRIDE + LEFT
  fill(left, y, width * size, size, art.WELL)
  stamp(isClassic ? art.CLASSIC_DOTS : art.DOTS, left, y)
  for (let column = 0; column < width; column++) {
    const block = well[firstCell + column]
    if (block === FREE) continue
    if (row < highest) highest = row
    const x = left + column * size
    if (isClassic) rect(x, y, side, side, art.SETTLED)
    else {
      rect(x, y, side, side, FIRST_PIECE_COLOUR + block - FIRST_BLOCK)
      rect(x + 1, y + 1, 2, 1, Colour.White)
    }
  }
}

function erasePiece(): void {
  if (shownAt === NOT_DRAWN) return
  const firstShadow = isClassic ? FIRST_CLASSIC_SHADOW : FIRST_SHADOW
  paintAt(firstShadow + shownShape, shownAt, art.WELL)
  shownAt = NOT_DRAWN
}

function eraseGhost(): void {
  if (ghostAt === NOT_DRAWN) return
  paintAt(FIRST_OUTLINE + ghostShape, ghostAt, art.WELL)
  ghostAt = NOT_DRAWN
}

// A late frame may run several steps, so these two draw as soon as the thing has happened.

export function showLock(): void {
  isFrameBusy = true
  erasePiece()
  // A ghost where the piece lands is painted over anyway.
  if (ghostAt === lockedAt && ghostShape === lockedShape) ghostAt = NOT_DRAWN
  eraseGhost()
  if (isClassic) paintAt(FIRST_CLASSIC_SHADOW + lockedShape, lockedAt, art.SETTLED)
  else paintAt(FIRST_PIECE + lockedShape, lockedAt)
  highest = Math.min(highest, rowOf(lockedAt))
  shownFlashColour = NOT_DRAWN
}

export function showCollapse(): void {
  if (removedRow < TOP) return
  isFrameBusy = true
  const top = Math.max(highest, TOP)
  highest++
  rollDown(left, (top - TOP) * size, width * size, (removedRow - top + 1) * size, size)
  drawRow(top)
}

export function showEnd(): void {
  hasEnded = true
}

function drawFlash(): void {
  const isGold = flashSteps >= FIRST_GOLD_STEP && flashSteps <= LAST_GOLD_STEP
  const colour = isGold ? Colour.Gold : Colour.White
  if (colour === shownFlashColour) return
  shownFlashColour = colour
  for (let row = TOP; row < floor; row++) {
    if (isRowClearing(row)) fill(left, (row - TOP) * size, width * size - 1, size - 1, colour)
  }
}

function drawGhost(): void {
  const landing = at + room * STRIDE
  const hasMoved = landing !== ghostAt || shape !== ghostShape
  // Where piece and ghost overlap, erasing the piece must come first. Apart, erasing it later makes two rectangles.
  const mayOverlap = Math.min(ghostAt, landing) - shownAt < BOX_ROWS * STRIDE
  if (!hasMoved && !mayOverlap) return
  if (mayOverlap) erasePiece()
  if (hasMoved) eraseGhost()
  ghostShape = shape
  ghostAt = landing
  if (room > 0) paintAt(FIRST_OUTLINE + shape, landing)
}

function drawPiece(): void {
  if (!isClassic) drawGhost()
  erasePiece()
  shownShape = shape
  shownAt = at
  const firstPicture = isClassic ? FIRST_CLASSIC_PIECE : FIRST_PIECE
  paintAt(firstPicture + shape, at)
}

function drawStack(): void {
  highest = floor
  for (let row = TOP; row < floor; row++) {
    drawRow(row)
    keepListening()
  }
  // Blocks in the hidden rows may rest on nothing that shows.
  if (hasHiddenBlocks()) highest = CEILING
}

function drawScreen(): void {
  isClassic = mode === Mode.Classic
  size = isClassic ? CLASSIC_CELL_PIXELS : CELL_PIXELS
  left = isClassic ? CLASSIC_WELL_X : WELL_X
  clear(art.PALETTE)
  paint(isClassic ? art.CLASSIC_SCREEN : art.SCREEN)
  if (!isClassic) paint(mode === Mode.Sprint ? art.SPRINT_LABELS : art.MARATHON_LABELS)
  drawStack()
  shownAt = NOT_DRAWN
  ghostAt = NOT_DRAWN
  shownFlashColour = NOT_DRAWN
  hasEnded = false
}

export function draw(all: boolean): void {
  if (all) drawScreen()
  const hasMoved = at !== shownAt || shape !== shownShape
  if (isClearing) drawFlash()
  else if (hasMoved && !hasEnded) drawPiece()
  // The HUD gives way to a frame that is already full.
  if (!isFrameBusy || isHudHurried()) drawHud()
  isFrameBusy = false
}
