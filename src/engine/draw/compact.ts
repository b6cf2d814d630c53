// Pictures as the stock simulator's build holds them, packed by tools/compile/art/compact.ts.
import { Image } from "@devicescript/graphics"
import { ART, ART_MASKS, FONT, TEXT_HEIGHT, TEXT_RISE } from "../../generated/flash"
import { SHAPE_COMPRESSED, SHAPE_RECTANGLE, SHAPE_TEXT } from "../../generated/formats"
import { mark } from "../changes"
import { artOffset } from "../core/art"
import { expand } from "../core/expand"
import { drawMask, rect } from "./pen"

const COLOUR_BITS = 15

/** The places of a shape's bytes. */
enum Field {
  X = 1,
  Y,
  WidthOrCount,
  HeightOrCodes,
  Mask,
  End = 7,
}

export function drawCompact(picture: number, x: number, y: number, ink: number, isMarked: boolean): void {
  let at = artOffset(picture)
  while (ART[at] > 0) {
    const kind = ART[at] & ~COLOUR_BITS
    const colour = ink >= 0 ? ink : ART[at] & COLOUR_BITS
    const left = x + ART[at + Field.X]
    let top = y + ART[at + Field.Y]
    let width = ART[at + Field.WidthOrCount]
    let height = ART[at + Field.HeightOrCodes]
    if (kind === SHAPE_TEXT) {
      const count = width
      width = 0
      height = TEXT_HEIGHT
      top -= TEXT_RISE
      at += Field.HeightOrCodes
      for (const end = at + count; at < end; at++) {
        const start = FONT.getAt(ART[at] * 2, "u16")
        const columns = (FONT.getAt(ART[at] * 2 + 2, "u16") - start) >> 1
        drawMask(Image.alloc(columns, height, 1, FONT, start), left + width, top, colour)
        width += columns
      }
    } else if (kind === SHAPE_RECTANGLE) {
      rect(left, top, width, height, colour)
      at += Field.Mask
    } else {
      let bits = ART_MASKS
      let start = ART.getAt(at + Field.Mask, "u16")
      if (kind === SHAPE_COMPRESSED) {
        bits = expand(bits, start, width * ((height + 7) >> 3))
        start = 0
      }
      drawMask(Image.alloc(width, height, 1, bits, start), left, top, colour)
      at += Field.End
    }
    if (isMarked) mark(left, top, width, height)
  }
}
