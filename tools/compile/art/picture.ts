// A picture is a list of rectangles and 1-bit masks: the two things that the VM draws fast and right.
import { CANVAS_HEIGHT, CANVAS_WIDTH } from "../../formats.ts"
import { UserError } from "../../terminal/errors.ts"
import { HOLE, packColumns, type Bitmap } from "./bitmap.ts"
import type { Wording } from "./wording.ts"

export interface Box {
  x: number
  y: number
  width: number
  height: number
}

export interface Caption {
  wording: Wording
  align: "left" | "centre" | "right"
  /** Where its ink stood before translation, from the mask's corner. */
  original: Box
}

export interface Shape extends Box {
  colour: number
  /** The pixels of a mask. A rectangle has none. */
  points?: [x: number, y: number][]
  /** For a mask that is a line of the text font: its codes, and where the line starts from the mask's corner. */
  lettering?: { codes: string; dx: number; dy: number }
  /** For the mask of a `text` shape. */
  caption?: Caption
}

/** Drawing one more shape costs about as much as this many pixels of a mask. */
const SHAPE_COST_PIXELS = 600

const area = ({ width, height }: Box): number => width * height

function bounds(boxes: Box[]): Box {
  const x = Math.min(...boxes.map(box => box.x))
  const y = Math.min(...boxes.map(box => box.y))
  const width = Math.max(...boxes.map(box => box.x + box.width)) - x
  return { x, y, width, height: Math.max(...boxes.map(box => box.y + box.height)) - y }
}

function mask(points: [number, number][], colour: number): Shape {
  return { ...bounds(points.map(([x, y]) => ({ x, y, width: 1, height: 1 }))), colour, points }
}

/** One mask for each colour of `bitmap`. */
export function masks(bitmap: Bitmap, left = 0, top = 0): Shape[] {
  const byColour = new Map<number, [number, number][]>()
  bitmap.forEach((row, y) =>
    row.forEach((colour, x) => {
      if (colour === HOLE) return
      if (!byColour.has(colour)) byColour.set(colour, [])
      byColour.get(colour)!.push([left + x, top + y])
    }),
  )
  return [...byColour].map(([colour, points]) => mask(points, colour))
}

/** A rectangle without its corners, as two that overlap or, where painting twice costs more, as three. */
export function withCutCorners({ x, y, width, height, colour }: Shape): Shape[] {
  const middle = { x: x + 1, y, width: width - 2, height, colour }
  const across = { x, y: y + 1, width, height: height - 2, colour }
  if (area(across) < SHAPE_COST_PIXELS) return [middle, across]
  return [middle, { ...across, width: 1 }, { ...across, x: x + width - 1, width: 1 }]
}

export function moved(shapes: Shape[], dx: number, dy: number): Shape[] {
  return shapes.map(shape => ({
    ...shape,
    x: shape.x + dx,
    y: shape.y + dy,
    points: shape.points?.map(([x, y]) => [x + dx, y + dy]),
  }))
}

function mergeMasks(shapes: Shape[]): Shape[] {
  const merged: Shape[] = []
  for (const shape of shapes) {
    const last = merged.at(-1)
    const cheaperAsOne = last && area(bounds([last, shape])) <= area(last) + area(shape) + SHAPE_COST_PIXELS
    if (cheaperAsOne && last.points && shape.points && last.colour === shape.colour)
      merged[merged.length - 1] = mask([...last.points, ...shape.points], shape.colour)
    else merged.push(shape)
  }
  return merged
}

export function checkOnCanvas(shapes: Shape[]): void {
  for (const { x, y, width, height } of shapes)
    if (x < 0 || y < 0 || x + width > CANVAS_WIDTH || y + height > CANVAS_HEIGHT)
      throw new UserError(
        `this reaches from (${x}, ${y}) to (${x + width}, ${y + height}), off the 160x120 canvas`,
      )
}

/** A shape as the firmware draws it: a rectangle, or a mask whose bytes are given. */
export interface PackedShape extends Box {
  colour: number
  bits?: Uint8Array
}

/** A picture's bounds, then its shapes. */
export function packPicture(shapes: Shape[]): PackedShape[] {
  const packed = mergeMasks(shapes).map(({ points, ...shape }): PackedShape => {
    const { x, y, width, height } = shape
    const set = new Set(points?.map(([px, py]) => (px - x) * height + py - y))
    return { ...shape, bits: points && packColumns(width, height, 1, (px, py) => +set.has(px * height + py)) }
  })
  return [{ ...(shapes.length ? bounds(shapes) : { x: 0, y: 0, width: 0, height: 0 }), colour: 0 }, ...packed]
}

/** The shapes painted in order on a square of colour 0. */
export function rasterise(shapes: Shape[], size: number): Bitmap {
  const bitmap = Array.from({ length: size }, () => Array<number>(size).fill(0))
  for (const { x, y, width, height, colour, points } of shapes)
    if (points) for (const [px, py] of points) bitmap[py][px] = colour
    else for (const row of bitmap.slice(y, y + height)) row.fill(colour, x, x + width)
  return bitmap
}
