import { Colour, copyImage, fill, paint, readout, rect, text, useImage } from "../../engine/canvas"
import { hudChanged, isHudDue } from "../../engine/hud"
import { timeText } from "../../engine/format"
import { STEPS_PER_SECOND } from "../../engine/loop"
import { clock, score, toBeat } from "../../engine/session"
import { NO_BEST, PANELS } from "./game.art"
import { showsNumbers } from "./options"
import { clearForPhoto, drawWholePhoto, PHOTO_SIZE, photoImage } from "./photo"
import { gap, isSolved, side, tiles } from "./rules"

const PANEL_X = 140
const PANEL_WIDTH = 36
const SLIDE_STEPS = 4

let size = 0
/** The sliding tile goes from one cell to another, and has so many steps left. */
let from = 0
let to = 0
export let stepsLeft = 0
let shownSteps = 0
/** Whether the whole picture stands in for the tiles. */
export let previewing = false

const xOf = (cell: number): number => (cell % side) * size
const yOf = (cell: number): number => Math.idiv(cell, side) * size

/** Unmarked. A tile leaves its last row and column dark, as a seam. */
function drawTile(tile: number, x: number, y: number): void {
  copyImage(x, y, xOf(tile), yOf(tile))
  if (!showsNumbers) return
  rect(x, y, tile > 8 ? 13 : 7, 9, Colour.Night)
  text(tile + 1, x + 1, y + 1, Colour.White)
}

function drawSlide(): void {
  shownSteps = stepsLeft
  const x = xOf(to)
  const y = yOf(to)
  const dx = xOf(from) - x
  const dy = yOf(from) - y
  fill(x + Math.min(dx, 0), y + Math.min(dy, 0), size + Math.abs(dx), size + Math.abs(dy), Colour.Night)
  // In sixteenths of the way still to go. It starts fast, to answer the press.
  const rest = hex`00 02 05 09`[stepsLeft]
  drawTile(tiles[to], x + ((dx * rest) >> 4), y + ((dy * rest) >> 4))
}

function drawTiles(): void {
  fill(0, 0, PHOTO_SIZE, PHOTO_SIZE, Colour.Night)
  for (let cell = side * side; cell--;) if (cell !== gap) drawTile(tiles[cell], xOf(cell), yOf(cell))
}

/** Puts a sliding tile down at once. A press never waits for one. */
export function endSlide(): void {
  stepsLeft = 0
  if (shownSteps) drawSlide()
}

/** Starts the slide of the tile that has just moved into `cell`. */
export function startSlide(cell: number): void {
  from = gap
  to = cell
  stepsLeft = SLIDE_STEPS - 1
  shownSteps = SLIDE_STEPS
}

export function animate(): void {
  stepsLeft--
}

export function setPreview(on: boolean): void {
  previewing = on
  stepsLeft = shownSteps = 0
  if (on) drawWholePhoto()
  else drawTiles()
}

export function draw(all: boolean): void {
  if (all) {
    size = PHOTO_SIZE / side
    useImage(photoImage(), size - 1, size - 1)
    clearForPhoto()
    paint(PANELS)
    readout(toBeat || NO_BEST, PANEL_X, 80, PANEL_WIDTH)
    setPreview(isSolved())
  }
  if (stepsLeft !== shownSteps) drawSlide()
  const seconds = (clock / STEPS_PER_SECOND) | 0
  if (!isHudDue(score + seconds)) return
  if (hudChanged(0, score)) readout(score, PANEL_X, 24, PANEL_WIDTH)
  if (hudChanged(1, seconds)) readout(timeText(clock), PANEL_X, 52, PANEL_WIDTH)
}
