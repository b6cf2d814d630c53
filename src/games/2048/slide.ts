// Slides the tiles of a move, or slides them back for an undo.
//
// A large panel cannot be sent a whole board in a frame. So a crowd slides in waves, like a queue moving off: the
// four tiles in front go first, and the next follow. A frame draws one wave, where the clock says that it should be.
import { Colour, fill, rect } from "../../engine/canvas"
import { mark } from "../../engine/changes"
import { Direction, offsetOf, opposite } from "../../engine/direction"
import { clock } from "../../engine/session"
import { CELL_X, CELL_Y, drawCell, drawGap, drawTile, PITCH, replaceTile, standing, TILE_SIZE } from "./cells"
import { GRID } from "./game.art"
import { CELLS, direction, FREE, newCell, queued, SIDE, tileBefore, travelOf } from "./rules"

/** At each phase of a slide, the pixels that a tile has gone for every cell that it travels. It starts fast. */
const SLIDE_PIXELS = hex`00 08 0e 16 1a`
const LAST_PHASE = 4
/** A tile that goes further than this in a frame is sent at both places, without the way between. */
const NEAR_PIXELS = 28

export let isUndo = false
/** The way that the tiles go, one cell's step that way, and the same in columns and rows. */
let way = Direction.Up
let cellStep = 0
let dx = 0
let dy = 0
/** How many cells of the queue have had their turn. */
let dequeued = 0

/** The clock at which the wave starts. */
let waveStart = 0
let phasesPerStep = 1
/** The wave's tiles, the cells that they leave, and how many cells they travel. */
export let waveSize = 0
const tiles = Buffer.alloc(SIDE)
const origins = Buffer.alloc(SIDE)
const travels = Buffer.alloc(SIDE)
/** The entry of `SLIDE_PIXELS` at which they are drawn. */
let pixels = 0

/** The cells where tiles have just merged, whose gap ahead is lit. */
const merges = Buffer.alloc(CELLS / 2)
let mergeCount = 0

export function startSlide(isBackwards: boolean): void {
  way = isBackwards ? opposite(direction) : direction
  dx = offsetOf(way, 1, 0)
  dy = offsetOf(way, 0, 1)
  cellStep = dx + dy * SIDE
  isUndo = isBackwards
  dequeued = 0
  // An undo spends its first step on taking the new tile away.
  if (isUndo) replaceTile(newCell, FREE)
  waveStart = isUndo ? clock : clock - 1
}

/** Lifts the next tiles that slide out of their cells. An undo takes the queue from its end. */
function gatherWave(): void {
  const isFirst = dequeued === 0
  for (; dequeued < CELLS; dequeued++) {
    const home = queued(isUndo ? CELLS - 1 - dequeued : dequeued)
    const travel = travelOf(home)
    if (travel === 0) continue
    if (waveSize === SIDE) break
    const tile = tileBefore(home)
    const origin = isUndo ? home - travel * cellStep : home
    const splits = standing[origin] !== tile
    standing[origin] = splits ? tile : FREE
    tiles[waveSize] = tile
    origins[waveSize] = origin
    travels[waveSize] = travel
    waveSize++
  }
  // Several waves go twice as fast as one, to keep the move short.
  phasesPerStep = isFirst && dequeued === CELLS ? 1 : 2
  pixels = 0
}

/**
 * Takes the wave's tiles off the canvas, and marks where each was and, if that is near, where it goes. What a tile
 * covers of the cell that it is heading for stays covered, so that cell needs no drawing.
 */
function eraseWave(advance: number): void {
  for (let i = 0; i < waveSize; i++) {
    const travel = travels[i]
    const gone = pixels * travel
    const origin = origins[i]
    const x = CELL_X[origin] + dx * gone
    const y = CELL_Y[origin] + dy * gone
    const cellsGone = Math.idiv(gone, PITCH)
    const cell = origin + cellsGone * cellStep
    drawCell(cell)
    if (gone > 0) drawGap(cell, way, GRID, rect)
    if (gone > 0 && cellsGone + 1 < travel) drawCell(cell + cellStep)
    const shift = advance * travel > NEAR_PIXELS ? 0 : advance * travel
    const back = cellStep < 0 ? shift : 0
    if (dx === 0) mark(x, y - back, TILE_SIZE, TILE_SIZE + shift)
    else mark(x - back, y, TILE_SIZE + shift, TILE_SIZE)
  }
}

function drawWave(advance: number): void {
  pixels += advance
  for (let i = 0; i < waveSize; i++) {
    const origin = origins[i]
    const travel = travels[i]
    const x = CELL_X[origin] + dx * pixels * travel
    const y = CELL_Y[origin] + dy * pixels * travel
    drawTile(tiles[i], x, y)
    if (advance * travel > NEAR_PIXELS) mark(x, y, TILE_SIZE, TILE_SIZE)
  }
}

/** Makes the wave's tiles stand in the cells that they have reached, where they may merge. */
function landWave(): void {
  for (let i = 0; i < waveSize; i++) {
    const cell = origins[i] + travels[i] * cellStep
    if (standing[cell] !== FREE) {
      tiles[i]++
      drawGap(cell, way, Colour.White, fill)
      merges[mergeCount] = cell
      mergeCount++
    }
    standing[cell] = tiles[i]
  }
}

function moveWave(phase: number): void {
  const advance = SLIDE_PIXELS[phase] - pixels
  eraseWave(advance)
  if (phase === LAST_PHASE) landWave()
  drawWave(advance)
  if (phase === LAST_PHASE) waveSize = 0
}

/** Whether the next wave should be over already, as on a slow panel. */
export function isSlideLate(): boolean {
  return waveSize === 0 && dequeued > 0 && (clock - waveStart) * phasesPerStep >= LAST_PHASE
}

/** Draws the next picture, and returns whether every tile has arrived. */
export function drawSlide(): boolean {
  if (clock === waveStart) return false
  if (waveSize === 0) gatherWave()
  const phase = Math.min((clock - waveStart) * phasesPerStep, LAST_PHASE)
  moveWave(phase)
  if (phase < LAST_PHASE) return false
  waveStart += LAST_PHASE / phasesPerStep
  return dequeued === CELLS
}

/** Leaves nothing between the cells: tiles that are on their way land, and the lit gaps go dark. */
export function endSlide(): void {
  moveWave(LAST_PHASE)
  for (let i = 0; i < mergeCount; i++) drawGap(merges[i], way, GRID, fill)
  mergeCount = 0
}
