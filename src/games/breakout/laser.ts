// The laser's bolt, in pixels. One flies at a time, and climbs a row of the grid in each step.
import { field } from "../../engine/fields"
import { Brick } from "../../generated/walls"
import { COURT_WIDTH } from "./court"
import { Event, raise } from "./events"
import { PADDLE_Y, paddleWidth, paddleX, useTool } from "./paddle"
import { strike } from "./strike"
import { CELL_HEIGHT, cellAt, grid } from "./wall"

export const BOLT_WIDTH = 2
/** `boltY` while none flies. */
export const NO_BOLT = 0
/** The top of the paddle's row of the grid. */
const MUZZLE_Y = PADDLE_Y - 1
/** At an even x, a bolt lies in one column. */
const EVEN = ~1

export let boltX = 0
export let boltY = NO_BOLT

export function removeBolt(): void {
  boltY = NO_BOLT
}

export function fire(): void {
  boltX = (paddleX + paddleWidth / 2 - 1) & EVEN
  boltY = MUZZLE_Y
  useTool()
  raise(Event.Shot)
}

export function stepBolt(): void {
  boltY -= CELL_HEIGHT
  const cell = cellAt(boltX, boltY)
  if (grid[cell] === Brick.None) return
  removeBolt()
  strike(cell)
}

export function syncBolt(): void {
  boltX = field(boltX, 8, COURT_WIDTH - BOLT_WIDTH)
  boltY = field(boltY / CELL_HEIGHT, 5, MUZZLE_Y / CELL_HEIGHT) * CELL_HEIGHT
}
