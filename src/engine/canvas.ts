// Drawing, in canvas units. `clear`, `fill`, `paint` and `text` mark what they cover, so a view need never
// think about the panel. Where time is short, a view marks an area once and uses the quick, unmarked calls in it.
export { canvas } from "../device/device"
export { dim, drawBackdrop, isBackdrop } from "./draw/backdrop"
export { Colour, usePhotoPalette } from "./draw/colours"
export { columnOffset, repeatColumns, rollDown } from "./draw/columns"
export { copyImage, sheet, stampSheet, useImage } from "./draw/images"
export { drawMask, rect } from "./draw/pen"
export { paint, stamp, stampTile } from "./draw/pictures"
export { barCount, barReadout, readout, READOUT_RISE } from "./draw/readouts"
export { clear, fill } from "./draw/shapes"
export { Align, text } from "./draw/text"

/** @deprecated Use `barReadout`. */
export { barReadout as barFigure } from "./draw/readouts"
