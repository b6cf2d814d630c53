// The shape of the canvas, which is the same on every panel.
import { CANVAS_HEIGHT, CANVAS_WIDTH, PALETTE_BYTES } from "../generated/formats"

/** The canvas is 160 wide, on every panel. */
export const WIDTH = CANVAS_WIDTH
/** The canvas is 120 high, on every panel. */
export const HEIGHT = CANVAS_HEIGHT
/** A pixel is one of 16 colours. */
export const PIXEL_BITS = 4
/** The canvas is stored by column, two pixels a byte. */
export const COLUMN_BYTES = HEIGHT / 2

/** Red, green and blue for each of 16 colours. */
export const palette: Buffer = Buffer.alloc(PALETTE_BYTES)
