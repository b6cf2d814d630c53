// Which parts of the canvas have changed, as a few rectangles. Only those are sent to the panel.
import { COLUMN_BYTES, HEIGHT, palette, WIDTH } from "../device/screen"

export { COLUMN_BYTES, HEIGHT, palette, WIDTH }

/** A rectangle is listed as its left, top, right and bottom. @internal */
export const EDGES = 4
const ROOM = 16 * EDGES
/** A window takes as long to open as about 500 pixels take to send, or 150 doubled ones. This lies between. */
const WINDOW_PIXELS = 300
/** Marks with more rows than this between them are seldom quicker as one, so their pixels are not counted. */
const FAR_ROWS = 12
/** The longest move, across plus down, whose two places are sent as one. */
const NEAR_PIXELS = 16

const rectangles: number[] = []
// An array keeps its room when emptied. Given enough at once, it does not take more in some rare busy frame.
rectangles.insert(0, ROOM)
rectangles.insert(0, -ROOM)

// The newest rectangle is not in the list yet, since it grows while marks join it.
let isGrowing = false
let left = 0
let top = 0
let right = 0
let bottom = 0

/** `mark` by its edges, for a rectangle that is sent alone. */
export const markApart: (left: number, top: number, right: number, bottom: number) => number = rectangles.push

/** Whether to send this with the newest rectangle: if they touch, or the pixels between cost less than a window. */
function joinsNewest(x: number, y: number, xEnd: number, yEnd: number): boolean {
  if (x <= right && xEnd >= left && y <= bottom && yEnd >= top) return true
  if (y > bottom + FAR_ROWS || yEnd < top - FAR_ROWS) return false
  const width = Math.max(xEnd, right) - Math.min(x, left)
  const height = Math.max(yEnd, bottom) - Math.min(y, top)
  const pixelsApart = (right - left) * (bottom - top) + (xEnd - x) * (yEnd - y)
  return width * height < pixelsApart + WINDOW_PIXELS
}

/** Notes that a rectangle has changed. It is sent with the mark before if they touch, or if that is quicker. */
export function mark(x: number, y: number, width: number, height: number): void {
  const xEnd = x + width
  const yEnd = y + height
  if (isGrowing && joinsNewest(x, y, xEnd, yEnd)) {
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

/** Marks the two places of something that has moved, more quickly than two calls of `mark`. */
export function markMove(
  fromX: number,
  fromY: number,
  x: number,
  y: number,
  width: number,
  height: number,
): void {
  const across = Math.abs(x - fromX)
  const down = Math.abs(y - fromY)
  if (across + down > NEAR_PIXELS) {
    mark(fromX, fromY, width, height)
    mark(x, y, width, height)
    return
  }
  const leftmost = Math.min(x, fromX)
  const topmost = Math.min(y, fromY)
  markApart(leftmost, topmost, leftmost + width + across, topmost + height + down)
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
