// A view remembers what it last drew, and draws only what differs. Only that goes to the panel.
import { barReadout, clear, Colour, fill, paint } from "../../engine/canvas"
import { score } from "../../engine/session"
import * as art from "./game.art"
import { COLUMNS, gem, player } from "./rules"

const SIZE = 10
const TOP = 16

let shownPlayer = 0
let shownGem = 0
let shownSeconds = 0

function drawCell(cell: number): void {
  const x = (cell % COLUMNS) * SIZE
  const y = TOP + Math.idiv(cell, COLUMNS) * SIZE
  fill(x, y, SIZE, SIZE, Colour.Night)
  if (cell === player) paint(art.PLAYER, x, y)
  if (cell === gem) paint(art.GEM, x, y)
}

export function draw(all: boolean, seconds: number): void {
  if (all) {
    clear(art.PALETTE)
    paint(art.BAR)
  }
  if (all || player !== shownPlayer) {
    drawCell(shownPlayer)
    drawCell((shownPlayer = player))
  }
  if (all || gem !== shownGem) {
    drawCell((shownGem = gem))
    barReadout(score, 32, 24)
  }
  if (all || seconds !== shownSeconds) barReadout((shownSeconds = seconds), 128, 18)
}
