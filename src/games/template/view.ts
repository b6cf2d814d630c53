// A view remembers what it last drew, and draws only what differs. Only that goes to the panel.
import { barReadout, clear, Colour, fill, paint } from "../../engine/canvas"
import { score } from "../../engine/session"
import * as art from "./game.art"
import { columnOf, gem, player, rowOf, secondsLeft } from "./rules"

const CELL_SIZE = 10
const FIELD_TOP = 16
const SCORE_X = 32
const TIME_X = 128
const NUMBER_WIDTH = 18

let shownPlayer = 0
let shownGem = 0
let shownSeconds = 0

function drawCell(cell: number): void {
  const x = columnOf(cell) * CELL_SIZE
  const y = FIELD_TOP + rowOf(cell) * CELL_SIZE
  fill(x, y, CELL_SIZE, CELL_SIZE, Colour.Night)
  if (cell === player) paint(art.PLAYER, x, y)
  if (cell === gem) paint(art.GEM, x, y)
}

function drawPlayer(): void {
  drawCell(shownPlayer)
  drawCell(player)
  shownPlayer = player
}

/** A gem moves only when one is collected, so the score changes with it. */
function drawGemAndScore(): void {
  drawCell(shownGem)
  drawCell(gem)
  shownGem = gem
  barReadout(score, SCORE_X, NUMBER_WIDTH)
}

function drawTime(): void {
  shownSeconds = secondsLeft()
  barReadout(shownSeconds, TIME_X, NUMBER_WIDTH)
}

export function drawGame(all: boolean): void {
  if (all) {
    clear(art.PALETTE)
    paint(art.BAR)
  }
  if (all || player !== shownPlayer) drawPlayer()
  if (all || gem !== shownGem) drawGemAndScore()
  if (all || secondsLeft() !== shownSeconds) drawTime()
}
