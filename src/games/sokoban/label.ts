// Titles and authors as they lie in flash, packed by tools/compile/art/label.ts as either text or a mask.
import { Image } from "@devicescript/graphics"
import { Align, canvas, text } from "../../engine/canvas"
import {
  LABEL_BODY_AT,
  LABEL_COLUMN_BYTES,
  LABEL_HEIGHT,
  LABEL_LENGTH_AT,
  LABEL_RISE,
  LABEL_WIDTH_AT,
} from "../../generated/levels"

/** Where the bytes after the label at `at` begin. */
export function labelEnd(bytes: Buffer, at: number): number {
  return at + LABEL_BODY_AT + bytes[at + LABEL_LENGTH_AT] + bytes[at + LABEL_WIDTH_AT] * LABEL_COLUMN_BYTES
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
  const bodyAt = at + LABEL_BODY_AT
  const width = bytes[at + LABEL_WIDTH_AT]
  if (width === 0) {
    text(bytes.slice(bodyAt, labelEnd(bytes, at)).toString(), x, y, colour, align)
    return
  }
  const left = align === Align.Centre ? x - (width >> 1) : x
  canvas.drawTransparentImage(
    Image.alloc(width, LABEL_HEIGHT, 1, bytes, bodyAt),
    left,
    y - LABEL_RISE,
    colour,
  )
}
