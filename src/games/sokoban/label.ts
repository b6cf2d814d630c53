// Titles and authors as they lie in flash, packed by tools/compile/art/label.ts as either text or a mask.
import { Image } from "@devicescript/graphics"
import { Align, drawMask, text } from "../../engine/canvas"
import { LABEL_BODY_AT, LABEL_HEIGHT, LABEL_RISE, LABEL_WIDTH_AT } from "../../generated/levels"
import { labelEnd } from "./level"

/** The words of a label that is no mask. */
export function labelText(bytes: Buffer, at: number): string {
  return bytes.slice(at + LABEL_BODY_AT, labelEnd(bytes, at)).toString()
}

/** Draws from the left or the centre, on an area that is already marked from `LABEL_RISE` rows above `y`. */
export function drawLabel(
  bytes: Buffer,
  at: number,
  x: number,
  y: number,
  colour: number,
  align?: Align,
): void {
  const width = bytes[at + LABEL_WIDTH_AT]
  if (width === 0) {
    text(labelText(bytes, at), x, y, colour, align)
    return
  }
  const left = align === Align.Centre ? x - (width >> 1) : x
  drawMask(Image.alloc(width, LABEL_HEIGHT, 1, bytes, at + LABEL_BODY_AT), left, y - LABEL_RISE, colour)
}
