// Which parts of the canvas have changed, as a few rectangles. Only those are sent to the panel.
import { COLUMN_BYTES, HEIGHT, palette, WIDTH } from "../device/screen"

export { COLUMN_BYTES, HEIGHT, palette, WIDTH }

/** A rectangle is listed as its left, top, right and bottom. @internal */
export const EDGES = 4
const ROOM = 16 * EDGES

const rectangles: number[] = []
// An array keeps its room when emptied. Given enough at once, it does not take more in some rare busy frame.
rectangles.insert(0, ROOM)
rectangles.insert(0, -ROOM)

// The newest rectangle is not in the list yet, since it grows while marks touch it.
let isGrowing = false
let left = 0
let top = 0
let right = 0
let bottom = 0

/** `mark` by its edges, for a rectangle that is sent alone. */
export const markApart: (left: number, top: number, right: number, bottom: number) => number = rectangles.push

/** Notes that a rectangle has changed. One that touches the mark before is sent with it, which is quicker. */
export function mark(x: number, y: number, width: number, height: number): void {
  const xEnd = x + width
  const yEnd = y + height
  if (isGrowing && x <= right && xEnd >= left && y <= bottom && yEnd >= top) {
    if (x < left) left = x
    if (y < top) top = y
    if (xEnd > right) right = xEnd
    if (yEnd > bottom) bottom = yEnd
    return
  }
  if (isGrowing) markApart(left, top, right, bottom)
  isGrowing = true
  left = x
  top = y
  right = xEnd
  bottom = yEnd
}

/** Forgets all marks in favour of the whole canvas. */
export function markAll(): void {
  forgetMarks()
  mark(0, 0, WIDTH, HEIGHT)
}

/** The changed rectangles, `EDGES` numbers each. They may reach off the canvas. @internal */
export function closeMarks(): number[] {
  if (isGrowing) markApart(left, top, right, bottom)
  isGrowing = false
  return rectangles
}

/** @internal */
export function forgetMarks(): void {
  isGrowing = false
  rectangles.insert(0, -rectangles.length)
}
