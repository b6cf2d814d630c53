// The court's backdrop: diamonds that grow towards the floor until they join, as a strip that repeats.
import { packColumns } from "../../compile/art/bitmap.ts"
import { constantsModule } from "../../compile/module.ts"
import { CANVAS_HEIGHT } from "../../formats.ts"

/** As wide as a column of bricks. */
const WIDTH = 16
const PERIOD = 8
/** Above the strip the court is plain night, and so are its own first 7 rows. */
const TOP = 40
/** From here down every row is one colour, so that the paddle is erased with a rectangle. */
const SOLID_Y = 108
/** A mask's column of this many rows is one byte. */
const MASK_ROWS = 8

function isHaze(x: number, y: number): boolean {
  if (y >= SOLID_Y) return true
  const half = PERIOD / 2
  const fromCentre = Math.abs((x % PERIOD) - half) + Math.abs((y % PERIOD) - half)
  // The diamonds stand in staggered rows: one in the middle of each square, and one on its corners.
  const distance = Math.min(fromCentre, PERIOD - fromCentre)
  const radius = ((y - TOP) / (SOLID_Y - TOP)) * (half + 1)
  return distance < radius - 0.5
}

/** The masks stand side by side: one that starts at each row of the strip. */
export function generateBackdrop(): string {
  const masks = packColumns(WIDTH * (CANVAS_HEIGHT - TOP), MASK_ROWS, 1, (column, y) =>
    isHaze(column % WIDTH, TOP + Math.floor(column / WIDTH) + y) ? 1 : 0,
  )
  return constantsModule({ BACKDROP_PERIOD: PERIOD, BACKDROP_TOP: TOP, MASK_ROWS, BACKDROP_MASKS: masks })
}
