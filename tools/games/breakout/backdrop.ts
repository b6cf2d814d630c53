// The court's backdrop: diamonds that grow towards the floor until they join, as a strip that repeats.
import { packColumns } from "../../compile/art/bitmap.ts"
import { constantsModule } from "../../compile/module.ts"
import { CANVAS_HEIGHT } from "../../formats.ts"

/** Places in the palette of src/games/breakout/game.art. */
const NIGHT = 0
const CRIMSON = 11
const HAZE = 14

/** As wide as a column of bricks. */
const WIDTH = 16
const PERIOD = 8
/** Above the strip the court is plain night, which is quicker to put back. Its own first 8 rows are night too. */
const TOP = 40
const FIRST_DOTS_Y = TOP
/** From here down every row is one colour, so that the paddle is erased with a rectangle. */
const SOLID_Y = 108

function colourAt(x: number, y: number): number {
  if (y === CANVAS_HEIGHT - 1) return CRIMSON
  if (y >= SOLID_Y) return HAZE
  const half = PERIOD / 2
  const fromCentre = Math.abs((x % PERIOD) - half) + Math.abs((y % PERIOD) - half)
  // The diamonds stand in staggered rows: one in the middle of each square, and one on its corners.
  const distance = Math.min(fromCentre, PERIOD - fromCentre)
  const radius = ((y - FIRST_DOTS_Y) / (SOLID_Y - FIRST_DOTS_Y)) * (half + 1)
  return distance < radius - 0.5 ? HAZE : NIGHT
}

export function generateBackdrop(): string {
  const strip = packColumns(WIDTH, CANVAS_HEIGHT - TOP, 4, (x, y) => colourAt(x, TOP + y))
  return constantsModule({ BACKDROP_PERIOD: PERIOD, BACKDROP_TOP: TOP, BACKDROP: strip })
}
