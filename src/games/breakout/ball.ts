// A ball's flight through the grid, in fixed point: 256 units to a pixel, and speeds in units a step.
import { grid, STRIDE } from "./wall"

export interface Ball {
  /** Its top left corner. */
  x: number
  y: number
  vx: number
  vy: number
}

export const BALL_PIXELS = 3
export const BALL = BALL_PIXELS << 8
/** A grid cell is 16x4 pixels. */
const X_SHIFT = 12
const Y_SHIFT = 10
const X_MASK = (1 << X_SHIFT) - 1
const Y_MASK = (1 << Y_SHIFT) - 1

/** A slope is sideways over vertical speed, in 64ths. The widest leaves a ball 26 degrees off horizontal. */
export const WIDEST_SLOPE = 128
/** A ball that went straight up and down would be dull, and could be so for ever. */
const NARROWEST_SLOPE = 12

/** Sends a ball off at `speed`, keeping whether it goes up or down. */
export function aim(ball: Ball, slope: number, speed: number): void {
  const size = Math.max(NARROWEST_SLOPE, Math.min(Math.abs(slope), WIDEST_SLOPE))
  const vertical = ((speed << 6) / (4096 + size * size) ** 0.5) | 0
  const sideways = (vertical * size) >> 6
  ball.vx = slope < 0 ? -sideways : sideways
  ball.vy = ball.vy < 0 ? -vertical : vertical
}

export function slopeOf(ball: Ball): number {
  return Math.round((ball.vx << 6) / Math.abs(ball.vy))
}

/** Of the one or two cells that a face of the ball touches, the one to hit: that under its middle first. */
function touched(middle: number, first: number, last: number): number {
  if (grid[middle]) return middle
  return grid[first] ? first : last
}

/**
 * Moves a ball for one step, from one grid line to the next in the order that it meets them, so that it
 * can pass through nothing and turns on the face that it really hits. `hit` gets each cell that stops it.
 */
export function fly(ball: Ball, hit: (cell: number) => void): void {
  let { x, y } = ball
  // What is left of the step, as a distance and a sign on each axis.
  let dx = ball.vx
  let dy = ball.vy
  let sx = (dx >> 31) | 1
  let sy = (dy >> 31) | 1
  dx *= sx
  dy *= sy
  for (;;) {
    // The room before the leading edge meets the next grid line.
    let gapX = x & X_MASK
    if (sx > 0) gapX = (-BALL - x) & X_MASK
    let gapY = y & Y_MASK
    if (sy > 0) gapY = (-BALL - y) & Y_MASK
    if (((gapX - dx) | (gapY - dy)) >= 0) break

    if (dx > gapX && (dy <= gapY || gapX * dy <= gapY * dx)) {
      const part = Math.idiv(dy * gapX, dx)
      x += sx * gapX
      y += sy * part
      dx -= gapX
      dy -= part
      const column = (sx > 0 ? x + BALL : x - 1) >> X_SHIFT
      const first = (y >> Y_SHIFT) * STRIDE + column
      const last = ((y + BALL - 1) >> Y_SHIFT) * STRIDE + column
      if (grid[first] | grid[last]) {
        sx = -sx
        ball.vx = -ball.vx
        hit(touched(((y + BALL / 2) >> Y_SHIFT) * STRIDE + column, first, last))
      } else {
        x += sx
        dx--
      }
    } else {
      const part = Math.idiv(dx * gapY, dy)
      x += sx * part
      y += sy * gapY
      dx -= part
      dy -= gapY
      const row = ((sy > 0 ? y + BALL : y - 1) >> Y_SHIFT) * STRIDE
      const first = row + (x >> X_SHIFT)
      const last = row + ((x + BALL - 1) >> X_SHIFT)
      if (grid[first] | grid[last]) {
        sy = -sy
        ball.vy = -ball.vy
        hit(touched(row + ((x + BALL / 2) >> X_SHIFT), first, last))
      } else {
        y += sy
        dy--
      }
    }
  }
  ball.x = x + sx * dx
  ball.y = y + sy * dy
}

export function isInsideBrick({ x, y }: Ball): boolean {
  for (let corner = 0; corner < 4; corner++) {
    const row = (y + (corner >> 1) * (BALL - 1)) >> Y_SHIFT
    if (grid[row * STRIDE + ((x + (corner & 1) * (BALL - 1)) >> X_SHIFT)]) return true
  }
  return false
}
