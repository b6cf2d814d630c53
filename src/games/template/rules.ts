// The rules know nothing of keys, pixels or sound, so they can be tested alone.
import { check, field } from "../../engine/fields"
import { random } from "../../engine/random"
import { clock, mode, score, setScore, STEPS_PER_SECOND } from "../../engine/session"

export const COLUMNS = 16
export const ROWS = 10
const CELLS = COLUMNS * ROWS
const LAST_CELL = CELLS - 1
const MIDDLE_CELL = (ROWS / 2) * COLUMNS + COLUMNS / 2

/** The length of a game in each mode, in the order of MODES in game.art. */
const SECONDS = [30, 60]

/** Cells are counted in reading order. */
export let player = 0
export let gem = 0

export function columnOf(cell: number): number {
  return cell % COLUMNS
}

export function rowOf(cell: number): number {
  return Math.idiv(cell, COLUMNS)
}

/** Any cell but the player's is as likely as another. */
function placeGem(): void {
  const cellsAhead = 1 + random(CELLS - 1)
  gem = (player + cellsAhead) % CELLS
}

export function startGame(): void {
  player = MIDDLE_CELL
  placeGem()
}

export function secondsLeft(): number {
  return SECONDS[mode] - Math.idiv(clock, STEPS_PER_SECOND)
}

/** Takes a step, unless the edge is in the way. `across` and `down` are -1, 0 or 1. */
export function walk(across: number, down: number): void {
  const column = columnOf(player) + across
  const row = rowOf(player) + down
  const isInside = column >= 0 && column < COLUMNS && row >= 0 && row < ROWS
  if (isInside) player = row * COLUMNS + column
}

/** Takes the gem if the player stands on it, and says whether it did. */
export function collectGem(): boolean {
  if (player !== gem) return false
  setScore(score + 1)
  placeGem()
  return true
}

/** One list serves both to save and to load. The shell adds the mode, the score and the clock. */
export function syncGame(): void {
  player = field(player, 8, LAST_CELL)
  gem = field(gem, 8, LAST_CELL)
  check(gem !== player, "the player stands on the gem")
}
