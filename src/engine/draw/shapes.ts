import { keepListening } from "../../device/contacts"
import { canvas } from "../../device/device"
import { COLUMN_BYTES, WIDTH } from "../../device/screen"
import { HAS_SCROLLING } from "../../generated/features"
import { mark, markAll } from "../changes"
import { endBand } from "../core/band"
import { forgetHud } from "../hud"
import { usePalette } from "./colours"
import { columnOffset } from "./columns"
import { rect } from "./pen"

/** Starts a new screen. Every pixel is sent again, so the palette may change. */
export function clear(paletteId?: number): void {
  if (paletteId !== undefined) usePalette(paletteId)
  // Night is colour 0. Filling bytes takes 2 ms less than a rectangle does.
  canvas.buffer.fillAt(columnOffset(0), WIDTH * COLUMN_BYTES, 0)
  markAll()
  if (HAS_SCROLLING) endBand()
  forgetHud()
  keepListening()
}

/** Draws a rectangle. */
export function fill(x: number, y: number, width: number, height: number, colour: number): void {
  rect(x, y, width, height, colour)
  mark(x, y, width, height)
}
