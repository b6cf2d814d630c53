import { u16 } from "./bitmap.ts"
import { compactPicture } from "./compact.ts"
import { overlap } from "./overlap.ts"
import { packPicture, type PackedShape, type Shape } from "./picture.ts"
import { Pool } from "./pool.ts"

/** Offset 0 stands for no mask, so no mask may lie there. */
const FIRST_MASK_AT = 1

/**
 * All art of a build. `ART` opens with a table, so that code can name each item by a small id: for a palette
 * or a sound, the offset of its bytes; for a picture, its first row in the `SHAPE_` tables. Those are one
 * table for each property, because `SHAPE_X[i]` takes fewer opcodes than `ART[at + 2]`. The shapes' masks
 * lie in `ART_MASKS`, so that they have a literal's room to themselves. Compact pictures lie in `ART`
 * like any other item, and leave the tables empty.
 */
export class ArtBlob {
  private readonly items: (Uint8Array | PackedShape[])[] = []
  private readonly compactMasks = new Pool(FIRST_MASK_AT)

  constructor(readonly isCompact = false) {}

  add(bytes: Uint8Array): number {
    return this.items.push(bytes) - 1
  }

  addPicture(shapes: Shape[]): number {
    return (
      this.items.push(this.isCompact ? compactPicture(shapes, this.compactMasks) : packPicture(shapes)) - 1
    )
  }

  /** The flash data by the name of its constant. */
  literals(): Record<string, Uint8Array> {
    const art = new Pool(this.items.length * 2)
    const rows: PackedShape[] = []
    const end: PackedShape = { x: 0, y: 0, width: 0, height: 0, colour: 0 }
    const table = this.items.flatMap(item =>
      u16(Array.isArray(item) ? rows.push(...item, end) - item.length - 1 : art.store(item)),
    )
    const masks = overlap(rows.flatMap(({ bits }) => bits ?? []))
    const maskOffsets = rows.flatMap(({ bits }) => u16(bits ? FIRST_MASK_AT + masks.offsetOf(bits) : 0))
    const column = (property: "x" | "y" | "width" | "height" | "colour"): Uint8Array =>
      Uint8Array.from(rows, row => row[property])
    return {
      ART: Buffer.concat([Uint8Array.from(table), ...art.chunks]),
      ART_MASKS: Buffer.concat([Uint8Array.of(0), ...this.compactMasks.chunks, masks.bytes]),
      SHAPE_X: column("x"),
      SHAPE_Y: column("y"),
      SHAPE_WIDTH: column("width"),
      SHAPE_HEIGHT: column("height"),
      SHAPE_COLOUR: column("colour"),
      SHAPE_MASK: Uint8Array.from(maskOffsets),
    }
  }
}
