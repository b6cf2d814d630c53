// Pictures for the stock simulator, which has little room and much speed. src/engine/draw/compact.ts draws
// them, to the same pixels as a board's.
import { SHAPE_COMPRESSED, SHAPE_PLAIN_MASK, SHAPE_RECTANGLE, SHAPE_TEXT } from "../../formats.ts"
import { u16 } from "./bitmap.ts"
import { compress } from "./compress.ts"
import { packPicture, type Shape } from "./picture.ts"
import type { Pool } from "./pool.ts"

/** A smaller mask may be drawn hundreds of times between two frames, and expanding each would be too much work. */
const SMALLEST_COMPRESSED = 17

function shapeBytes(shapes: Shape[], masks: Pool): number[] {
  const [, ...packed] = packPicture(shapes)
  return packed.flatMap(({ x, y, width, height, colour, bits }) => {
    if (!bits) return [SHAPE_RECTANGLE + colour, x, y, width, height]
    const compressed = compress(bits)
    const isCompressed = bits.length >= SMALLEST_COMPRESSED && compressed.length < bits.length
    const kind = isCompressed ? SHAPE_COMPRESSED : SHAPE_PLAIN_MASK
    return [kind + colour, x, y, width, height, ...u16(masks.store(isCompressed ? compressed : bits))]
  })
}

/**
 * A picture's shapes, and then a zero. Each opens with its kind plus its colour, its x and its y. Text goes on
 * with a count and its codes, and the others with width and height, and a mask with its offset in `masks`.
 */
export function compactPicture(shapes: Shape[], masks: Pool): Uint8Array {
  const bytes: number[] = []
  let others: Shape[] = []
  for (const shape of shapes) {
    const { lettering } = shape
    const [x, y] = [shape.x + (lettering?.dx ?? 0), shape.y + (lettering?.dy ?? 0)]
    if (!lettering || x < 0 || y < 0) {
      others.push(shape)
      continue
    }
    const codes = Buffer.from(lettering.codes)
    bytes.push(...shapeBytes(others, masks), SHAPE_TEXT + shape.colour, x, y, codes.length, ...codes)
    others = []
  }
  return Uint8Array.from([...bytes, ...shapeBytes(others, masks), 0])
}
