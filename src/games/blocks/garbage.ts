// Dig's rows of garbage. No hole lies over the next one, so the rows can only go one by one, from the top.
import { random } from "../../engine/random"
import { STRIDE } from "../../generated/pieces"
import { DIG_ROWS } from "./modes"
import { floor, FREE, GARBAGE, isFull, LEFT, rowOf, well, width } from "./well"

export function addGarbage(): void {
  let hole = random(width)
  for (let row = floor - DIG_ROWS; row < floor; row++) {
    const firstCell = row * STRIDE + LEFT
    well.fillAt(firstCell, width, GARBAGE)
    well[firstCell + hole] = FREE
    hole = (hole + 1 + random(width - 1)) % width
  }
}

/** A row that is being cleared no longer counts. */
export function garbageLeft(): number {
  const firstCell = well.indexOf(GARBAGE)
  if (firstCell < 0) return 0
  const top = rowOf(firstCell)
  return isFull(top) ? floor - top - 1 : floor - top
}
