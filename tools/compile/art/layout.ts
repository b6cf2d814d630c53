// Holds a picture's translated text to the layout of the original: it stays on every rectangle that the
// original stood on, and clear of all that the original was clear of.
import { CANVAS_HEIGHT, CANVAS_WIDTH } from "../../formats.ts"
import type { Box, Caption, Shape } from "./picture.ts"
import { WIDE_RISE } from "./wide-font.ts"
import { refuse } from "./wording.ts"

const CANVAS: Box = { x: 0, y: 0, width: CANVAS_WIDTH, height: CANVAS_HEIGHT }
/** A part's text may stand on its first row, and rise above it. */
const AROUND_PART: Box = { ...CANVAS, y: -WIDE_RISE, height: CANVAS_HEIGHT + WIDE_RISE }

const right = (box: Box): number => box.x + box.width
const bottom = (box: Box): number => box.y + box.height
const shareRows = (a: Box, b: Box): boolean => a.y < bottom(b) && b.y < bottom(a)
const overlap = (a: Box, b: Box): boolean => shareRows(a, b) && a.x < right(b) && b.x < right(a)
const holds = (outer: Box, inner: Box): boolean =>
  outer.x <= inner.x && outer.y <= inner.y && right(outer) >= right(inner) && bottom(outer) >= bottom(inner)

const describe = ({ x, y, width, height }: Box): string => `${width}x${height} at (${x}, ${y})`

function originalBox(shape: Shape): Box {
  const { original } = shape.caption ?? {}
  return original ? { ...original, x: shape.x + original.x, y: shape.y + original.y } : shape
}

/** How wide a text may grow from its anchor. */
function roomOf(original: Box, { align }: Caption, grounds: Box[], obstacles: Box[]): number {
  const beside = obstacles.filter(other => shareRows(other, original))
  const before = beside.filter(other => other.x < original.x)
  const after = beside.filter(other => other.x > original.x)
  const toLeft = original.x - Math.max(...grounds.map(({ x }) => x), ...before.map(right))
  const toRight = Math.min(...grounds.map(right), ...after.map(({ x }) => x)) - right(original)
  const spare = { left: toRight, right: toLeft, centre: 2 * Math.min(toLeft, toRight) }
  return original.width + spare[align]
}

/** It also narrows each message's room to what this picture leaves it. */
export function checkLayout(shapes: Shape[], isPart: boolean): void {
  for (const shape of shapes) {
    if (!shape.caption) continue
    const { wording } = shape.caption
    const original = originalBox(shape)
    const rectangles = shapes.filter(other => !other.points && holds(other, original))
    const grounds = [isPart ? AROUND_PART : CANVAS, ...rectangles]
    const obstacles = shapes.filter(other => !overlap(originalBox(other), original))
    wording.message.room = Math.min(wording.message.room, roomOf(original, shape.caption, grounds, obstacles))
    if (!wording.place) continue
    const left = grounds.find(ground => !holds(ground, shape))
    if (left) refuse(wording, `takes ${describe(shape)}, and does not fit its box of ${describe(left)}`)
    const hit = obstacles.find(other => overlap(other, shape))
    if (hit) {
      const what = hit.caption ? `"${hit.caption.wording.words}"` : "a shape"
      refuse(wording, `takes ${describe(shape)}, and overlaps ${what} of ${describe(hit)}`)
    }
  }
}
