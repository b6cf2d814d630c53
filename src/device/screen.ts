// The shape of the canvas, which is the same on every panel.

export const WIDTH = 160
export const HEIGHT = 120
/** The canvas is stored by column, two pixels a byte. */
export const COLUMN_BYTES = HEIGHT / 2

/** Red, green and blue for each of 16 colours. */
export const PALETTE_BYTES = 48
export const palette: Buffer = Buffer.alloc(PALETTE_BYTES)
