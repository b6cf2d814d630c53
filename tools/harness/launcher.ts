// Finding the way in the launcher, which opens on the game that was played last.
import type { Key } from "../virtual/board.ts"
import { GOLD, type Screen } from "./screen.ts"

const COLUMNS = 3
const CELLS = 6

/** The cell of the launcher's first page that has the gold cursor round it. */
function cursorCell(screen: Screen): number {
  for (let cell = 0; cell < CELLS; cell++)
    if (screen.at(2 + (cell % COLUMNS) * 52, 35 + Math.floor(cell / COLUMNS) * 47) === GOLD) return cell
  return 0
}

/** The presses that take the launcher's cursor to the game at `place`, or past the last game to the settings. */
export function keysToPlace(screen: Screen, place: number): Key[] {
  const distance = place - cursorCell(screen)
  return Array<Key>(Math.abs(distance)).fill(distance < 0 ? "left" : "right")
}
