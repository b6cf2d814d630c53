// Animates a move, or plays it backwards for an undo, one picture a frame.
//
// A large panel cannot be sent a whole board in a frame. So a crowd slides in waves, like a queue moving off: the
// front tiles of all four lines go first, and the next follow. Each frame then changes one band of the board.
import { Colour } from "../../engine/canvas"
import { offsetOf } from "../../engine/direction"
import { clock } from "../../engine/session"
import { HAS_2048_ANIMATION } from "../../generated/features"
import {
  CELL_X,
  CELL_Y,
  drawCell,
  drawGap,
  drawSprout,
  drawTile,
  markLinedUp,
  PITCH,
  replaceTile,
  standing,
  TILE_SIZE,
} from "./cells"
import { GRID } from "./game.art"
import { board, CELLS, direction, EDGE_CELLS, FREE, newCell, SIDE, tileBefore, travelOf } from "./rules"

/** What the next frame shows. */
enum Stage {
  Rest,
  /** An undo takes the new tile away. */
  Vanish,
  Slide,
  Sprout,
  Settle,
}

/** At each phase of a slide, the pixels that a tile has gone for every cell that it travels. It starts fast. */
const SLIDE_PIXELS = hex`00 08 0e 16 1a`
const LAST_PHASE = 4
/** Tiles of different ranks are sent one by one, so only this many share a wave. */
const MOST_FROM_MIXED_RANKS = 3

let stage = Stage.Rest
let isBackwards = false
let hasShownPicture = false
/** The clock at which the next picture is due. Once frames fall behind it, pictures are left out. */
let dueAt = 0
/** One cell's step in the direction of the move, and the same in columns and rows. */
let cellStep = 0
let dx = 0
let dy = 0

/** How many ranks have gone. A tile's rank is how many cells it stood from the edge that the move went towards. */
let ranksDone = 0
let phase = 0
/** A wave that is the whole move shows every phase. Others skip every second one, to keep the move short. */
let phaseStride = 1
/** The wave's tiles, by the cell that each had before the move, and how many cells they travel. */
let waveSize = 0
const homes = Buffer.alloc(2 * SIDE)
const distances = Buffer.alloc(2 * SIDE)
/** The pixels from their homes at which they are drawn, for every cell that they travel. */
let along = 0

/** The cells where tiles have just merged, whose gap ahead flashes. */
const flashes = Buffer.alloc(CELLS / 2)
let flashCount = 0

export function isAnimating(): boolean {
  return stage !== Stage.Rest
}

/** Starts on the move that has just been made or undone. The animation before it must have been cut short. */
export function startAnimation(isUndo: boolean): void {
  if (HAS_2048_ANIMATION) startSlide(isUndo)
  else stage = Stage.Settle
}

function startSlide(isUndo: boolean): void {
  // The canvas is a move behind already, so it goes straight to the result.
  if (stage === Stage.Settle) return
  hasShownPicture = false
  dx = offsetOf(direction, 1, 0)
  dy = offsetOf(direction, 0, 1)
  cellStep = dx + dy * SIDE
  isBackwards = isUndo
  ranksDone = 0
  dueAt = clock
  stage = isUndo ? Stage.Vanish : Stage.Slide
}

/** Takes the next rank that has tiles to slide, and further ranks while the wave stays small. */
function gatherWave(): void {
  const isFirst = ranksDone === 0
  const firstLine = direction * SIDE
  waveSize = 0
  for (; ranksDone < SIDE - 1; ranksDone++) {
    const rank = isBackwards ? SIDE - 1 - ranksDone : 1 + ranksDone
    let size = waveSize
    for (let line = 0; line < SIDE; line++) {
      const cell = EDGE_CELLS[firstLine + line] - rank * cellStep
      homes[size] = cell
      distances[size] = travelOf(cell)
      if (distances[size] > 0) size++
    }
    const isCrowded = waveSize > 0 && size > waveSize && size > MOST_FROM_MIXED_RANKS
    if (isCrowded) break
    waveSize = size
  }
  phaseStride = isFirst && ranksDone === SIDE - 1 ? 1 : 2
  along = isBackwards ? PITCH : 0
}

/** Marks a tile that is `gone` pixels from its home, and `extra` pixels more to its right or below it. */
function markWay(home: number, gone: number, extra: number): void {
  const x = CELL_X[home] + dx * gone
  const y = CELL_Y[home] + dy * gone
  if (dx === 0) markLinedUp(x, y, TILE_SIZE, TILE_SIZE + extra)
  else markLinedUp(x, y, TILE_SIZE + extra, TILE_SIZE)
}

/** Takes the wave's tiles off the canvas. If one will be drawn at `next` close by, one mark covers both places. */
function eraseWave(next: number): void {
  const pixels = Math.abs(next - along)
  const goesUpOrLeft = (next - along) * cellStep < 0
  const markFrom = goesUpOrLeft ? next : along
  for (let i = 0; i < waveSize; i++) {
    const home = homes[i]
    const distance = distances[i]
    const cellsGone = Math.idiv(along * distance, PITCH)
    const cell = home + cellsGone * cellStep
    if (phase === 0) {
      // Going backwards, one half of a merged tile stays behind.
      const staysBehind = isBackwards && standing[cell] !== tileBefore(home)
      standing[cell] = staysBehind ? tileBefore(home) : FREE
    } else {
      drawGap(cell, GRID, false)
      const landsAhead = next === PITCH && cellsGone + 1 === distance
      if (!landsAhead) drawCell(cell + cellStep)
    }
    drawCell(cell)
    const shift = pixels * distance
    if (shift > PITCH) markWay(home, along * distance, 0)
    else markWay(home, markFrom * distance, shift)
  }
}

/** Draws the wave's tiles at `next`. In the last phase they come to stand there, and may merge. */
function drawWave(next: number): void {
  const pixels = Math.abs(next - along)
  for (let i = 0; i < waveSize; i++) {
    const home = homes[i]
    const distance = distances[i]
    let tile = tileBefore(home)
    if (phase === LAST_PHASE) {
      const cell = isBackwards ? home : home + distance * cellStep
      if (standing[cell] !== FREE) {
        tile++
        flashes[flashCount] = cell
        flashCount++
      }
      standing[cell] = tile
    }
    const gone = next * distance
    const x = CELL_X[home] + dx * gone
    const y = CELL_Y[home] + dy * gone
    drawTile(tile, x, y)
    if (pixels * distance > PITCH) markLinedUp(x, y, TILE_SIZE, TILE_SIZE)
  }
  along = next
}

function drawFlashes(first: number, colour: number): void {
  for (let i = first; i < flashCount; i++) drawGap(flashes[i], colour, true)
}

function slide(isLate: boolean): void {
  if (phase === 0) gatherWave()
  const nextPhase = isLate ? LAST_PHASE : phase + phaseStride
  const next = isBackwards ? PITCH - SLIDE_PIXELS[nextPhase] : SLIDE_PIXELS[nextPhase]
  const oldFlashes = flashCount
  eraseWave(next)
  phase = nextPhase
  drawWave(next)
  drawFlashes(oldFlashes, Colour.White)
  if (phase < LAST_PHASE) return
  phase = 0
  if (ranksDone === SIDE - 1) stage = isBackwards ? Stage.Rest : Stage.Sprout
}

function stop(): void {
  phase = 0
  flashCount = 0
  stage = Stage.Rest
}

/** Drops any animation, and draws every cell on a cleared screen, unmarked. */
export function drawBoard(): void {
  standing.blitAt(0, board, 0, CELLS)
  for (let cell = 0; cell < CELLS; cell++) drawCell(cell)
  stop()
}

/** Ends the animation, and draws what still differs from the board. */
export function settle(): void {
  if (HAS_2048_ANIMATION) {
    if (phase > 0) eraseWave(along)
    drawFlashes(0, GRID)
  }
  for (let cell = 0; cell < CELLS; cell++) {
    if (standing[cell] !== board[cell]) replaceTile(cell, board[cell])
  }
  stop()
}

/** Makes way for the next move. Of several moves in one slow frame only the last is drawn, or frames would grow. */
export function cutShort(): void {
  if (hasShownPicture) settle()
  else stage = Stage.Settle
}

/** Draws the animation's next picture, and returns whether that fills the frame. */
export function animate(): boolean {
  const isLate = clock > dueAt
  hasShownPicture = true
  dueAt++
  if (stage === Stage.Slide) {
    slide(isLate)
    return waveSize > 1
  }
  if (stage === Stage.Vanish) {
    replaceTile(newCell, FREE)
    stage = Stage.Slide
    return false
  }
  if (stage === Stage.Sprout) {
    drawSprout(newCell)
    stage = Stage.Settle
    return false
  }
  settle()
  return true
}
