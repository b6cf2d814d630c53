import { UserError } from "../../errors.ts"
import { u16 } from "./bitmap.ts"
import { packPicture, type PackedShape, type Shape } from "./picture.ts"

/** The compiler's limit on one `hex` literal. */
export const MAX_LITERAL_BYTES = 61_440

/**
 * All art of a build. `ART` opens with a table, so that code can name each item by a small id: for a palette
 * or a sound, the offset of its bytes; for a picture, its first row in the `SHAPE_` tables. Those are one
 * table for each property, because `SHAPE_X[i]` takes fewer opcodes than `ART[at + 2]`.
 */
export class ArtBlob {
  private readonly items: (Uint8Array | PackedShape[])[] = []

  add(bytes: Uint8Array): number {
    return this.items.push(bytes) - 1
  }

  addPicture(shapes: Shape[]): number {
    return this.items.push(packPicture(shapes)) - 1
  }

  /** The flash data by the name of its constant. */
  literals(): Record<string, Uint8Array> {
    const chunks: Uint8Array[] = []
    const offsets = new Map<string, number>()
    let size = this.items.length * 2
    const store = (bytes: Uint8Array): number => {
      const key = bytes.join()
      if (!offsets.has(key)) {
        offsets.set(key, size)
        chunks.push(bytes)
        size += bytes.length
      }
      return offsets.get(key)!
    }
    const rows: PackedShape[] = []
    const end: PackedShape = { x: 0, y: 0, width: 0, height: 0, colour: 0 }
    const table = this.items.flatMap(item =>
      u16(Array.isArray(item) ? rows.push(...item, end) - item.length - 1 : store(item)),
    )
    const masks = rows.flatMap(({ bits }) => u16(bits ? store(bits) : 0))
    if (size > MAX_LITERAL_BYTES)
      throw new UserError(`The art takes ${size} bytes, and the limit is ${MAX_LITERAL_BYTES}.`)
    const column = (property: "x" | "y" | "width" | "height" | "colour"): Uint8Array =>
      Uint8Array.from(rows, row => row[property])
    return {
      ART: Buffer.concat([Uint8Array.from(table), ...chunks]),
      SHAPE_X: column("x"),
      SHAPE_Y: column("y"),
      SHAPE_WIDTH: column("width"),
      SHAPE_HEIGHT: column("height"),
      SHAPE_COLOUR: column("colour"),
      SHAPE_MASK: Uint8Array.from(masks),
    }
  }
}
