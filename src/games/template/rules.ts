// The rules know nothing of keys, pixels or sound, so they can be tested alone.
import { check, field } from "../../engine/fields"
import { random } from "../../engine/random"
import { score, setScore } from "../../engine/session"

export const COLUMNS = 16
export const ROWS = 10
const CELLS = COLUMNS * ROWS

/** Cells, counted in reading order. */
export let player = 0
export let gem = 0

function placeGem(): void {
  // Any cell but the player's.
  gem = (player + 1 + random(CELLS - 1)) % CELLS
}

export function start(): void {
  player = CELLS / 2 + COLUMNS / 2
  placeGem()
}

/** Takes a step, unless the edge is in the way. The result says whether it found the gem. */
export function walk(across: number, down: number): boolean {
  const column = (player % COLUMNS) + across
  const row = Math.idiv(player, COLUMNS) + down
  if (column < 0 || column >= COLUMNS || row < 0 || row >= ROWS) return false
  player = row * COLUMNS + column
  if (player !== gem) return false
  setScore(score + 1)
  placeGem()
  return true
}

/** One list serves both to save and to load. */
export function sync(): void {
  player = field(player, 8, CELLS - 1)
  gem = field(gem, 8, CELLS - 1)
  check(gem !== player)
}
