// Draws the tiles, the slide of one, the gap with its hint, and the HUD.
import { Image } from "@devicescript/graphics"
import {
  canvas,
  Colour,
  copyImage,
  drawMask,
  fill,
  isBackdrop,
  paint,
  readout,
  rect,
  stamp,
  useImage,
} from "../../engine/canvas"
import { HEIGHT, WIDTH } from "../../engine/changes"
import { timeText } from "../../engine/format"
import { hudChanged, isHudDue, isHudHurried } from "../../engine/hud"
import { STEPS_PER_SECOND } from "../../engine/loop"
import { clock, score, toBeat } from "../../engine/session"
import { NUMBER_HEIGHT, NUMBER_WIDTH, NUMBERS } from "../../generated/labels"
import { PHOTO_SIZE } from "../../generated/photos"
import * as art from "./game.art"
import { nextMove } from "./hint"
import { showsNumbers, steered } from "./options"
import { clearForPhoto, drawWholePhoto, lookAlikes, photoImage, veilPhoto } from "./photo"
import { gap, isSolved, side, tiles } from "./rules"

enum HudSlot {
  Moves,
  Time,
}

const HUD_X = 140
const BOX_WIDTH = 36
/** The tops of the HUD's numbers. */
const MOVES_Y = 21
const TIME_Y = 44
const BEST_Y = 67
/** A tile's first row and column are light and its last are dark, so that one of them shows on any picture. */
const SEAM = 1
/** The label behind a tile's number. The number is dark, since light lettering is left out behind a menu. */
const ONE_DIGIT_WIDTH = 7
const TWO_DIGITS_WIDTH = 13
const LABEL_HEIGHT = 9

const ALL_TILES = -1

/** In the order of `Direction`. */
const ARROWS = [art.UP_ARROW, art.DOWN_ARROW, art.LEFT_ARROW, art.RIGHT_ARROW]
/** Those and the mark of the gap are squares this wide. */
const SIGN_SIZE = 14

const MOST_MOVES_BEHIND = 4

/** The steps are even, since the longest sets the time of the slowest frame. */
const SLIDE_STEPS = 4

let cellSize = 0
/** The tiles that show their numbers, one bit each. */
let numbered = 0
/** The sliding tile goes from one cell to another, and has so many steps left. */
let from = 0
let to = 0
export let stepsLeft = 0
let shownStepsLeft = 0
let shownScore = 0
let shownX = 0
let shownY = 0
export let showsHints = false
let isGapDue = false
/** A frame has time for one tile, so the next slide, the gap and the HUD wait when one has been drawn. */
let hasDrawnTile = false
/** Whether the whole picture stands in for the tiles. */
export let previewing = false

function xOf(cell: number): number {
  return (cell % side) * cellSize
}

function yOf(cell: number): number {
  return Math.idiv(cell, side) * cellSize
}

/** The caller has made the area dark, and marks it as changed. */
function drawTile(tile: number, x: number, y: number): void {
  rect(x, y, cellSize - SEAM, SEAM, Colour.Grey)
  rect(x, y, SEAM, cellSize - SEAM, Colour.Grey)
  copyImage(x + SEAM, y + SEAM, xOf(tile) + SEAM, yOf(tile) + SEAM)
  if (numbered & (1 << tile) && !isBackdrop) drawNumber(tile, x, y, Colour.White)
}

function drawNumber(tile: number, x: number, y: number, paper: Colour): void {
  const label = tile + 1
  canvas.fillRect(x, y, label < 10 ? ONE_DIGIT_WIDTH : TWO_DIGITS_WIDTH, LABEL_HEIGHT, paper)
  drawMask(
    Image.alloc(NUMBER_WIDTH, NUMBER_HEIGHT, 1, NUMBERS, tile * NUMBER_WIDTH),
    x + 1,
    y + 1,
    Colour.Night,
  )
}

/** Only what the tile covered, and what it covers now, is drawn and sent. */
function drawSlide(): void {
  shownStepsLeft = stepsLeft
  hasDrawnTile = true
  const x = xOf(to) + Math.idiv((xOf(from) - xOf(to)) * stepsLeft, SLIDE_STEPS)
  const y = yOf(to) + Math.idiv((yOf(from) - yOf(to)) * stepsLeft, SLIDE_STEPS)
  const width = cellSize + Math.abs(x - shownX)
  const height = cellSize + Math.abs(y - shownY)
  fill(Math.min(x, shownX), Math.min(y, shownY), width, height, Colour.Night)
  drawTile(tiles[to], x, y)
  shownX = x
  shownY = y
}

/** The gap holds a mark, which tells it from a black tile, or an arrow for the key to press. */
function drawGap(): void {
  isGapDue = false
  const margin = (cellSize - SIGN_SIZE) >> 1
  const x = xOf(gap) + margin
  const y = yOf(gap) + margin
  fill(x, y, SIGN_SIZE, SIGN_SIZE, Colour.Night)
  stamp(showsHints ? ARROWS[steered(nextMove())] : art.GAP_MARK, x, y)
}

function drawTiles(): void {
  fill(0, 0, PHOTO_SIZE, PHOTO_SIZE, Colour.Night)
  for (let cell = side * side - 1; cell >= 0; cell--) {
    if (cell !== gap) drawTile(tiles[cell], xOf(cell), yOf(cell))
  }
  drawGap()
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
  shownX = xOf(from)
  shownY = yOf(from)
  isGapDue = true
  stepsLeft = hasDrawnTile ? SLIDE_STEPS : SLIDE_STEPS - 1
  shownStepsLeft = SLIDE_STEPS
}

/** Under quick presses every frame would have a tile, so now and again one rests and the count catches up. */
export function animate(): void {
  if (Math.abs(score - shownScore) < MOST_MOVES_BEHIND) stepsLeft--
}

export function setHints(on: boolean): void {
  showsHints = on
  isGapDue = true
}

export function setPreview(on: boolean): void {
  isGapDue = false
  previewing = on
  stepsLeft = 0
  shownStepsLeft = 0
  if (on) drawWholePhoto()
  else drawTiles()
}

/** The numbers stay readable behind the pause menu, which turns them on and off. */
function veil(): void {
  veilPhoto()
  if (previewing) return
  for (let cell = side * side - 1; cell >= 0; cell--) {
    const tile = tiles[cell]
    if (cell !== gap && numbered & (1 << tile)) drawNumber(tile, xOf(cell), yOf(cell), Colour.Slate)
  }
}

function drawScreen(): void {
  cellSize = PHOTO_SIZE / side
  numbered = showsNumbers ? ALL_TILES : lookAlikes()
  useImage(photoImage(), cellSize - 2 * SEAM, cellSize - 2 * SEAM)
  clearForPhoto()
  setPreview(isSolved())
  if (isBackdrop) return veil()
  paint(art.HUD_BOXES)
  readout(toBeat > 0 ? toBeat : art.NO_BEST, HUD_X, BEST_Y, BOX_WIDTH)
}

export function hideHud(): void {
  endSlide()
  rect(PHOTO_SIZE, 0, WIDTH - PHOTO_SIZE, HEIGHT, Colour.Night)
  veil()
}

function drawHud(): void {
  const seconds = Math.idiv(clock, STEPS_PER_SECOND)
  if (!isHudDue(score + seconds)) return
  if (hudChanged(HudSlot.Moves, score)) {
    shownScore = score
    readout(score, HUD_X, MOVES_Y, BOX_WIDTH)
  }
  if (hudChanged(HudSlot.Time, seconds)) readout(timeText(clock), HUD_X, TIME_Y, BOX_WIDTH)
}

export function draw(all: boolean): void {
  if (all) drawScreen()
  if (stepsLeft !== shownStepsLeft) drawSlide()
  if (!hasDrawnTile || isHudHurried()) {
    if (isGapDue && stepsLeft === 0) drawGap()
    drawHud()
  }
  hasDrawnTile = false
}
