// One ball's flight through the grid.
import { Brick } from "../../generated/walls"
import { PIXEL, PIXEL_SHIFT } from "./court"
import { CELL_HEIGHT_SHIFT, CELL_WIDTH_SHIFT, cellAt, grid, STRIDE } from "./wall"

/** In the court's fixed point. */
export interface Ball {
  /** Its top left corner. */
  x: number
  y: number
  vx: number
  vy: number
  /** Whether the paddle has caught it. It keeps the velocity that it will leave with. */
  isHeld?: boolean
  /** If it was held when A was last pressed: how far along the paddle, and its `vx` then. */
  heldOffset?: number
  heldVx?: number
}

export const BALL_PIXELS = 3
export const BALL = BALL_PIXELS * PIXEL

// A shift turns a position into its column or row, and a mask into how far it is inside that cell.
const X_SHIFT = CELL_WIDTH_SHIFT + PIXEL_SHIFT
const Y_SHIFT = CELL_HEIGHT_SHIFT + PIXEL_SHIFT
const X_MASK = (1 << X_SHIFT) - 1
const Y_MASK = (1 << Y_SHIFT) - 1

/** A slope is sideways over vertical speed, in 64ths. */
const DIAGONAL = 64
/** This leaves a ball 26 degrees off horizontal. */
export const WIDEST_SLOPE = 128
/** A ball that went straight up and down would be dull, and could be so for ever. */
const NARROWEST_SLOPE = 12

/** Sends a ball off at `speed`, keeping whether it goes up or down. */
export function aim(ball: Ball, slope: number, speed: number): void {
  const size = Math.max(NARROWEST_SLOPE, Math.min(Math.abs(slope), WIDEST_SLOPE))
  const hypotenuse = (DIAGONAL * DIAGONAL + size * size) ** 0.5
  const vertical = Math.floor((speed * DIAGONAL) / hypotenuse)
  const sideways = Math.idiv(vertical * size, DIAGONAL)
  ball.vx = slope < 0 ? -sideways : sideways
  ball.vy = ball.vy < 0 ? -vertical : vertical
}

export function aimUp(ball: Ball, slope: number, speed: number): void {
  ball.isHeld = false
  ball.vy = -1
  aim(ball, slope, speed)
}

export function slopeOf(ball: Ball): number {
  return Math.round((ball.vx * DIAGONAL) / Math.abs(ball.vy))
}

/** Of the one or two cells that a face of the ball touches, the one to hit: that under its middle first. */
function touched(middle: number, first: number, last: number): number {
  if (grid[middle] !== Brick.None) return middle
  return grid[first] !== Brick.None ? first : last
}

/**
 * Moves a ball for one step, from one grid line to the next in the order that it meets them, so that it
 * can pass through nothing and turns on the face that it really hits. `hit` gets each cell that stops it.
 */
export function fly(ball: Ball, hit: (cell: number) => void): void {
  let { x, y } = ball
  const { vx, vy } = ball
  // What is left of the step, as a sign and a distance on each axis.
  let signX = vx < 0 ? -1 : 1
  let signY = vy < 0 ? -1 : 1
  let dx = vx * signX
  let dy = vy * signY
  for (;;) {
    // The room before the leading edge meets the next grid line.
    const gapX = (signX > 0 ? -BALL - x : x) & X_MASK
    const gapY = (signY > 0 ? -BALL - y : y) & Y_MASK
    if (dx <= gapX && dy <= gapY) break

    const meetsColumnFirst = dx > gapX && (dy <= gapY || gapX * dy <= gapY * dx)
    if (meetsColumnFirst) {
      const part = Math.idiv(dy * gapX, dx)
      x += signX * gapX
      y += signY * part
      dx -= gapX
      dy -= part
      const column = (signX > 0 ? x + BALL : x - 1) >> X_SHIFT
      const first = (y >> Y_SHIFT) * STRIDE + column
      const last = ((y + BALL - 1) >> Y_SHIFT) * STRIDE + column
      if (grid[first] === Brick.None && grid[last] === Brick.None) {
        x += signX
        dx--
      } else {
        signX = -signX
        ball.vx = -ball.vx
        const middle = ((y + BALL / 2) >> Y_SHIFT) * STRIDE + column
        hit(touched(middle, first, last))
      }
    } else {
      const part = Math.idiv(dx * gapY, dy)
      x += signX * part
      y += signY * gapY
      dx -= part
      dy -= gapY
      const rowStart = ((signY > 0 ? y + BALL : y - 1) >> Y_SHIFT) * STRIDE
      const first = rowStart + (x >> X_SHIFT)
      const last = rowStart + ((x + BALL - 1) >> X_SHIFT)
      if (grid[first] === Brick.None && grid[last] === Brick.None) {
        y += signY
        dy--
      } else {
        signY = -signY
        ball.vy = -ball.vy
        const middle = rowStart + ((x + BALL / 2) >> X_SHIFT)
        hit(touched(middle, first, last))
      }
    }
  }
  ball.x = x + signX * dx
  ball.y = y + signY * dy
}

function isSolid(x: number, y: number): boolean {
  return grid[cellAt(x >> PIXEL_SHIFT, y >> PIXEL_SHIFT)] !== Brick.None
}

export function isInsideBrick({ x, y }: Ball): boolean {
  const right = x + BALL - 1
  const bottom = y + BALL - 1
  return isSolid(x, y) || isSolid(right, y) || isSolid(x, bottom) || isSolid(right, bottom)
}
