// Titles and authors as they lie in flash, packed by tools/compile/art/label.ts as either text or a mask.
import { Image } from "@devicescript/graphics"
import { Align, drawMask, text } from "../../engine/canvas"
import { PACK_LABELS } from "../../generated/content-levels"
import { LABEL_BODY_AT, LABEL_HEIGHT, LABEL_RISE, LABEL_WIDTH_AT } from "../../generated/levels"
import * as art from "./game.art"
import { labelEnd, packNameAt } from "./level"

/** A pack's name is stored with " #" after it. */
const NAME_ENDING = 2

/** The words of a label that is no mask. Packs are the same in every language, so those that ship are translated here. */
function labelText(bytes: Buffer, at: number, ending = 0): string {
  const words = bytes.slice(at + LABEL_BODY_AT, labelEnd(bytes, at) - ending).toString()
  if (words === "Classic") return art.CLASSIC_PACK
  if (words === "Meadow") return art.MEADOW_PACK
  return words === "Generated" ? art.GENERATED : words
}

/** A short title, as plain text. */
export function packName(pack: number): string {
  return labelText(PACK_LABELS, packNameAt(pack), NAME_ENDING)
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
