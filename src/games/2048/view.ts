import { clear, paint, readout } from "../../engine/canvas"
import { best, mode, score } from "../../engine/session"
import * as art from "../../generated/2048"
import { BIGGEST_TILE, board, CELLS, direction, history, merged, newCell, touched, travel } from "./rules"

const LEFT = 4
const TOP = 6
const PITCH = 27
const PANEL_X = 137

/** A move slides for three steps, pops for two, and then is at rest. */
const POP = 3
const REST = 5
let age = REST
let shownAge = REST
/** A bit for each cell that must be drawn again. */
let stale = 0
let shownScore = 0

export function showMove(): void {
  age = 0
  shownAge = -1
  stale |= touched | (1 << newCell)
}

/** Shows the board as it stands, with no animation. */
export function showBoard(): void {
  age = REST
  shownAge = -1
  stale = 0xffff
}

/** Moves the animation on. The result says whether it has come to rest. */
export function animate(): boolean {
  if (age < REST) age++
  return age === REST
}

function drawCells(): void {
  const firstTile = art.TILE_2 - 1 + mode * BIGGEST_TILE
  const sliding = age < POP
  const tiles = sliding ? history : board
  // Pixels that a tile has gone, for each cell that it must go. It starts fast, to answer the press.
  const gone = (hex`0b 13 19`[age] | 0) * ((direction & 1) * 2 - 1)
  const dx = gone * (direction >> 1)
  const dy = gone - dx
  for (let cell = 0; cell < CELLS; cell++)
    if ((stale >> cell) & 1) paint(art.EMPTY, LEFT + (cell & 3) * PITCH, TOP + (cell >> 2) * PITCH)
  for (let cell = 0; cell < CELLS; cell++)
    if ((stale >> cell) & 1)
      if (tiles[cell]) {
        const x = LEFT + (cell & 3) * PITCH + dx * travel[cell]
        const y = TOP + (cell >> 2) * PITCH + dy * travel[cell]
        let picture = firstTile + tiles[cell]
        if (age >= POP)
          if (age < REST) {
            if ((merged >> cell) & 1) paint(art.POP, x, y)
            if (cell === newCell) picture = art.SPROUT
          }
        paint(picture, x, y)
      }
  if (!sliding) stale = +(age < REST) * (merged | (1 << newCell))
}

export function draw(all: boolean): void {
  if (all) {
    clear(art.STANDARD_PALETTE + mode)
    paint(art.SCREEN)
    showBoard()
    shownScore = -1
  }
  if (age !== shownAge) {
    shownAge = age
    drawCells()
  }
  // The figures wait for the slide to end, since its frames are the fullest.
  if (age < POP) return
  if (score !== shownScore) {
    shownScore = score
    readout(score, PANEL_X, 24)
    readout(best, PANEL_X, 52)
  }
}
