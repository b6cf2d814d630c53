// The next move of a solution, which places a row and a column in turn. It depends on the position alone, and
// each move shortens the way of the first tile that is not home, or of the gap to that tile, so hints never circle.
// A set of cells is a number with a bit for each.
import { Direction, offsetOf } from "../../engine/direction"
import { mode } from "../../engine/session"
import { LEFT_CELLS, PAIR_MOVES, PLANS, SLOTS, WINDOWS } from "../../generated/plans"
import { cellCount, gap, side, tiles } from "./rules"

/** A plan lists the tiles in the order of placing, each with the start of its window in `WINDOWS`. */
const PLAN_ENTRY_BYTES = 2

/** The cells that have a neighbour on their right. */
let leftCells = 0

function around(cells: number): number {
  return ((cells & leftCells) << 1) | ((cells >> 1) & leftCells) | (cells << side) | (cells >> side)
}

/** The neighbours of `cell` that start a shortest way to one of `goals`, through `open` cells. */
function stepsTowards(cell: number, goals: number, open: number): number {
  const neighbours = around(1 << cell)
  let reached = goals
  while ((reached & neighbours) === 0) reached |= around(reached) & open
  return reached & neighbours
}

/** Negative for a cell outside the window. */
function slotOf(cell: number, window: number): number {
  return WINDOWS.indexOf(cell, window, window + SLOTS) - window
}

/** The cells to which the gap may go next, to bring `tile` home through `open` cells. */
function stepsToPlace(tile: number, window: number, open: number): number {
  const gapSlot = slotOf(gap, window)
  if (gapSlot >= 0) {
    const first = slotOf(tiles.indexOf(WINDOWS[window]), window)
    const second = slotOf(tiles.indexOf(WINDOWS[window + 1]), window)
    if (first >= 0 && second >= 0)
      return 1 << WINDOWS[window + PAIR_MOVES[(first * SLOTS + second) * SLOTS + gapSlot]]
  }
  const cell = tiles.indexOf(tile)
  const home = 1 << tile
  let goals = stepsTowards(cell, home, open)
  // The last tile of a line shuts the gap out of its home, so the gap makes for the window's far end.
  if (goals === home && tile === WINDOWS[window + 1]) goals = 1 << WINDOWS[window + SLOTS - 1]
  if (goals & (1 << gap)) return 1 << cell
  return stepsTowards(gap, goals, open & ~(1 << cell))
}

/** The way that the gap should go. The puzzle must not be solved. */
export function nextMove(): Direction {
  leftCells = LEFT_CELLS.getAt(mode * 4, "i32")
  const plan = PLANS[mode]
  let open = (1 << cellCount) - 1
  let at = 0
  let tile = plan[at]
  while (tiles[tile] === tile) {
    open ^= 1 << tile
    at += PLAN_ENTRY_BYTES
    tile = plan[at]
  }
  const steps = stepsToPlace(tile, plan[at + 1], open)
  let way = Direction.Up
  while ((steps & (1 << (gap + offsetOf(way, 1, side)))) === 0) way++
  return way
}
