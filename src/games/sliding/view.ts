// Draws the tiles, the slide of one, and the HUD.
import { Colour, copyImage, fill, paint, readout, rect, text, useImage } from "../../engine/canvas"
import { timeText } from "../../engine/format"
import { hudChanged, isHudDue } from "../../engine/hud"
import { STEPS_PER_SECOND } from "../../engine/loop"
import { clock, score, toBeat } from "../../engine/session"
import { PHOTO_SIZE } from "../../generated/photos"
import * as art from "./game.art"
import { showsNumbers } from "./options"
import { clearForPhoto, drawWholePhoto, photoImage } from "./photo"
import { gap, isSolved, side, tiles } from "./rules"

enum HudSlot {
  Moves,
  Time,
}

const HUD_X = 140
const BOX_WIDTH = 36
/** A tile leaves its last row and column dark. */
const SEAM = 1
/** The label behind a tile's number. The number is dark, since light lettering is left out behind a menu. */
const ONE_DIGIT_WIDTH = 7
const TWO_DIGITS_WIDTH = 13
const LABEL_HEIGHT = 9

const SLIDE_STEPS = 4
/** For each count of steps left, the sixteenths of its way that a tile has still to go. It starts fast, to answer the press. */
const SIXTEENTHS_LEFT = hex`00 02 05 09`

let cellSize = 0
/** The sliding tile goes from one cell to another, and has so many steps left. */
let from = 0
let to = 0
export let stepsLeft = 0
let shownStepsLeft = 0
/** Whether the whole picture stands in for the tiles. */
export let previewing = false

function xOf(cell: number): number {
  return (cell % side) * cellSize
}

function yOf(cell: number): number {
  return Math.idiv(cell, side) * cellSize
}

/** The caller marks the area as changed. */
function drawTile(tile: number, x: number, y: number): void {
  copyImage(x, y, xOf(tile), yOf(tile))
  if (!showsNumbers) return
  const label = tile + 1
  rect(x, y, label < 10 ? ONE_DIGIT_WIDTH : TWO_DIGITS_WIDTH, LABEL_HEIGHT, Colour.White)
  text(label, x + 1, y + 1, Colour.Night)
}

function drawSlide(): void {
  shownStepsLeft = stepsLeft
  const x = xOf(to)
  const y = yOf(to)
  const dx = xOf(from) - x
  const dy = yOf(from) - y
  fill(
    x + Math.min(dx, 0),
    y + Math.min(dy, 0),
    cellSize + Math.abs(dx),
    cellSize + Math.abs(dy),
    Colour.Night,
  )
  const sixteenths = SIXTEENTHS_LEFT[stepsLeft]
  drawTile(tiles[to], x + ((dx * sixteenths) >> 4), y + ((dy * sixteenths) >> 4))
}

function drawTiles(): void {
  fill(0, 0, PHOTO_SIZE, PHOTO_SIZE, Colour.Night)
  for (let cell = side * side - 1; cell >= 0; cell--) {
    if (cell !== gap) drawTile(tiles[cell], xOf(cell), yOf(cell))
  }
}

/** Puts a sliding tile down at once. A press never waits for one. */
export function endSlide(): void {
  stepsLeft = 0
  if (shownStepsLeft > 0) drawSlide()
}

/** Starts the slide of the tile that has just moved into `cell`. */
export function startSlide(cell: number): void {
  from = gap
  to = cell
  stepsLeft = SLIDE_STEPS - 1
  shownStepsLeft = SLIDE_STEPS
}

export function animate(): void {
  stepsLeft--
}

export function setPreview(on: boolean): void {
  previewing = on
  stepsLeft = 0
  shownStepsLeft = 0
  if (on) drawWholePhoto()
  else drawTiles()
}

function drawScreen(): void {
  cellSize = PHOTO_SIZE / side
  useImage(photoImage(), cellSize - SEAM, cellSize - SEAM)
  clearForPhoto()
  paint(art.HUD_BOXES)
  readout(toBeat > 0 ? toBeat : art.NO_BEST, HUD_X, 80, BOX_WIDTH)
  setPreview(isSolved())
}

export function draw(all: boolean): void {
  if (all) drawScreen()
  if (stepsLeft !== shownStepsLeft) drawSlide()
  const seconds = Math.idiv(clock, STEPS_PER_SECOND)
  if (!isHudDue(score + seconds)) return
  if (hudChanged(HudSlot.Moves, score)) readout(score, HUD_X, 24, BOX_WIDTH)
  if (hudChanged(HudSlot.Time, seconds)) readout(timeText(clock), HUD_X, 52, BOX_WIDTH)
}
