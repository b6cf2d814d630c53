// Which parts of the canvas have changed, as a few rectangles, and their way to the panel.
import { INTERFACE_PALETTE } from "../generated/engine"
import { ART } from "../generated/flash"
import { artOffset } from "./art"
import { device } from "./device"
import { poll } from "./input"

export const WIDTH = 160
export const HEIGHT = 120

export const palette: Buffer = Buffer.alloc(48)
palette.blitAt(0, ART, artOffset(INTERFACE_PALETTE), 48)

// The rectangle in hand grows while marks touch it. The others wait in `parked`, four numbers each.
let left = 0
let top = 0
let right = -WIDTH
let bottom = 0
const parked: number[] = []

/** Notes that a rectangle has changed. Marks that touch are sent as one. */
export function mark(x: number, y: number, width: number, height: number): void {
  const xEnd = x + width
  const yEnd = y + height
  // One sign test stands for four comparisons, which would cost four jumps.
  if (((right - x) | (xEnd - left) | (bottom - y) | (yEnd - top)) < 0) {
    let i = parked.length
    if (right > 0) parked.push(left, top, right, bottom)
    left = right = x
    top = bottom = y
    while (i) {
      i -= 4
      if (((parked[i + 2] - x) | (xEnd - parked[i]) | (parked[i + 3] - y) | (yEnd - parked[i + 1])) >= 0) {
        take(i)
        break
      }
    }
  }
  if (x < left) left = x
  if (y < top) top = y
  if (xEnd > right) right = xEnd
  if (yEnd > bottom) bottom = yEnd
}

function take(index: number): void {
  left = parked[index]
  top = parked[index + 1]
  right = parked[index + 2]
  bottom = parked[index + 3]
  parked.insert(index, -4)
}

/** Forgets all marks in favour of the whole canvas. */
export function markAll(): void {
  parked.insert(0, -parked.length)
  left = top = 0
  right = WIDTH
  bottom = HEIGHT
}

/** Sends what has changed. Call it only when the canvas holds a finished frame. */
export async function present(): Promise<void> {
  if (right < -99) return
  for (;;) {
    if (left < 0) left = 0
    if (top < 0) top = 0
    if (right > WIDTH) right = WIDTH
    if (bottom > HEIGHT) bottom = HEIGHT
    top &= ~1
    if (right > left)
      if (bottom > top) await device.send(left, top, right - left, (bottom - top + 1) & ~1, poll)
    if (!parked.length) break
    take(0)
  }
  right = -WIDTH
  await device.finish?.()
}
