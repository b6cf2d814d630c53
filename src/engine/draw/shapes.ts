import { keepListening } from "../../device/contacts"
import { HEIGHT, WIDTH } from "../../device/screen"
import { mark, markAll } from "../changes"
import { forgetHud } from "../hud"
import { Colour, usePalette } from "./colours"
import { rect } from "./pen"

/** Starts a new screen. Every pixel is sent again, so the palette may change. */
export function clear(paletteId?: number): void {
  if (paletteId !== undefined) usePalette(paletteId)
  rect(0, 0, WIDTH, HEIGHT, Colour.Night)
  markAll()
  forgetHud()
  keepListening()
}

/** Draws a rectangle. */
export function fill(x: number, y: number, width: number, height: number, colour: number): void {
  rect(x, y, width, height, colour)
  mark(x, y, width, height)
}
