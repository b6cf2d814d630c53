import { startSession } from "../../engine/session"
import { STRIDE } from "../../generated/pieces"
import { resetControls, stepControls } from "./controls"
import { takeEvents } from "./events"
import { at, shape, shift } from "./piece"
import { startGame } from "./rules"
import { CEILING, floor, LEFT, pieceOf, rowOf, well, width } from "./well"

export const column = () => (at % STRIDE) - LEFT
export const row = () => rowOf(at)

/** Fills the bottom of the well, top row first, with "#" for a block. */
export function setRows(rows: string[]) {
  for (let y = CEILING; y < floor; y++) {
    const marks = rows[y - floor + rows.length] || ""
    for (let x = 0; x < width; x++) well[y * STRIDE + LEFT + x] = marks[x] === "#" ? 1 : 0
  }
}

export function rowText(fromBottom: number) {
  let marks = ""
  for (let x = 0; x < width; x++) marks += well[(floor - 1 - fromBottom) * STRIDE + LEFT + x] ? "#" : "."
  return marks
}

export function begin(mode: number, level: number, piece: number, rows: string[]) {
  // A game's first piece is random, so seeds are tried until it is the right one.
  for (let seed = 1; seed === 1 || pieceOf(shape) !== piece; seed++) {
    startSession(mode, Math.imul(seed, 0x3779b1f5))
    startGame(level)
  }
  resetControls()
  setRows(rows)
  // A move of no distance makes the piece look at the new rows.
  shift(0)
  takeEvents()
}

/** Runs steps with keys held, pressing them in the first. Gives all their events. */
export function steps(count: number, held = 0, pressed = held) {
  let events = 0
  for (let i = 0; i < count; i++) {
    stepControls(i ? 0 : pressed, held)
    events |= takeEvents()
  }
  return events
}
