// Which parts of the canvas have changed, as a few rectangles, and their way to the panel.
import { INTERFACE_PALETTE } from "./engine.art"
import { ART } from "../generated/flash"
import { artOffset } from "./art"
import { device } from "./device"

export const WIDTH = 160
export const HEIGHT = 120
/** The frame is stored by column, two pixels a byte. */
export const COLUMN_BYTES = HEIGHT / 2

export const palette: Buffer = Buffer.alloc(48)
palette.blitAt(0, ART, artOffset(INTERFACE_PALETTE), 48)

// The newest rectangle grows while marks touch it. Those before it wait in `closed`, four numbers each.
let left = 0
let top = 0
let right = -1
let bottom = 0
const closed: number[] = []
// An array keeps its room when emptied. Given enough at once, it does not take more in some rare busy frame.
const CLOSED_ROOM = 16 * 4
closed.insert(0, CLOSED_ROOM)
closed.insert(0, -CLOSED_ROOM)

/** `mark` by its left, top, right and bottom, for a rectangle that is sent alone. It is a native, so ten times cheaper. */
export const markApart: (left: number, top: number, right: number, bottom: number) => number = closed.push

/** Notes that a rectangle has changed. One that touches the mark before is sent with it, for about 0.7 ms less. */
export function mark(x: number, y: number, width: number, height: number): void {
  width += x
  height += y
  // One sign test stands for four comparisons, which would cost four jumps.
  if (((right - x) | (width - left) | (bottom - y) | (height - top) | right) < 0) {
    if (right > 0) markApart(left, top, right, bottom)
    left = x
    top = y
    right = width
    bottom = height
    return
  }
  if (x < left) left = x
  if (y < top) top = y
  if (width > right) right = width
  if (height > bottom) bottom = height
}

/** Forgets all marks in favour of the whole canvas. */
export function markAll(): void {
  closed.insert(0, -closed.length)
  left = top = 0
  right = WIDTH
  bottom = HEIGHT
}

/** Sends what has changed. Call it only when the canvas holds a finished frame. */
export async function present(): Promise<void> {
  if (right > 0) markApart(left, top, right, bottom)
  right = -1
  const count = closed.length
  if (!count) return
  const { send } = device
  for (let i = 0; i < count; i += 4) {
    let x = closed[i]
    let y = closed[i + 1] & ~1
    let xEnd = closed[i + 2]
    let yEnd = (closed[i + 3] + 1) & ~1
    if ((x | y | (WIDTH - xEnd) | (HEIGHT - yEnd) | (xEnd - x - 1)) < 0) {
      x = Math.max(x, 0)
      y = Math.max(y, 0)
      xEnd = Math.min(xEnd, WIDTH)
      yEnd = Math.min(yEnd, HEIGHT)
      if (xEnd <= x || yEnd <= y) continue
    }
    await send(x, y, xEnd - x, yEnd - y)
  }
  closed.insert(0, -count)
  await device.finish()
}
