// Animates a move, decides which cells to draw in each frame, and draws the HUD.
import { clear, paint, readout } from "../../engine/canvas"
import { isSideways } from "../../engine/direction"
import { hudChanged, isHudDue } from "../../engine/hud"
import { best, mode, score } from "../../engine/session"
import { drawSettled, drawSliding, fitBlock } from "./block"
import { CLASSIC_PALETTE } from "./faces.art"
import * as art from "./game.art"
import { direction, hasWon, merged, Mode, newCell, touched } from "./rules"

enum HudSlot {
  Score,
  Best,
}

const HUD_X = 137

/** A move slides for four steps, pops for two, and then is at rest. */
const POP_AGE = 4
const REST_AGE = 6
const NOT_SHOWN = -1
/** At each age of a slide, the pixels that a tile has gone for every cell that it travels. It starts fast, to answer the press. */
const SLIDE_PIXELS = hex`08 0f 15 19`

// A set of cells has a bit for each, row by row.
const NO_CELLS = 0
const ALL_CELLS = 0xffff
const TOP_HALF = 0x00ff
const LEFT_HALF = 0x3333
/** A bigger block of cells takes longer than a step to draw and send, so it goes as two halves in turn. */
const MOST_CELLS_AT_ONCE = 9

export let isAnimating = false
/** Steps since the last move, up to `REST_AGE`. */
let age = REST_AGE
let shownAge = REST_AGE
/** The cells that the animation changes, and those of them that are not up to date. */
let moving = NO_CELLS
let stale = NO_CELLS
/** The half whose turn is next: two of the four lines along which the tiles move. */
let half = NO_CELLS
let mayHalve = false

export function showMove(): void {
  // Tiles left between two cells by a move in another direction would be cut in two.
  mayHalve = moving === NO_CELLS || shownAge > POP_AGE
  half = isSideways(direction) ? TOP_HALF : LEFT_HALF
  isAnimating = true
  age = 0
  shownAge = NOT_SHOWN
  moving |= touched | (1 << newCell)
}

/** Shows the board as it stands, with no animation. */
export function showBoard(): void {
  mayHalve = moving === NO_CELLS
  half = TOP_HALF
  isAnimating = false
  age = REST_AGE
  shownAge = NOT_SHOWN
  moving = ALL_CELLS
}

export function animate(): void {
  age++
  isAnimating = age < REST_AGE
}

function drawStaleCells(): void {
  let cells = stale
  const blockCells = fitBlock(cells)
  if (mayHalve && blockCells > MOST_CELLS_AT_ONCE) {
    cells &= half
    half = ~half
    fitBlock(cells)
  }
  mayHalve = true
  stale &= ~cells
  if (age < POP_AGE) return drawSliding(SLIDE_PIXELS[age])
  const popping = isAnimating ? merged | (1 << newCell) : NO_CELLS
  drawSettled(popping)
  const finished = cells & ~popping
  moving &= ~finished
}

export function draw(all: boolean): void {
  if (all) {
    clear(mode === Mode.Classic ? CLASSIC_PALETTE : art.STANDARD_PALETTE)
    paint(art.SCREEN)
    if (hasWon) paint(art.END_HINT)
    showBoard()
    mayHalve = false
  }
  if (age !== shownAge) {
    // A pop looks the same in both its steps.
    const looksTheSame = shownAge === POP_AGE && age === POP_AGE + 1
    if (!looksTheSame) stale = moving
    shownAge = age
  }
  if (stale !== NO_CELLS) {
    drawStaleCells()
    // The HUD waits for the tiles, whose frames are full enough.
    if (!all) return
  }
  if (!isHudDue(score + best)) return
  if (hudChanged(HudSlot.Score, score)) readout(score, HUD_X, 24)
  if (hudChanged(HudSlot.Best, best)) readout(best, HUD_X, 52)
}
