// The size and units of the court, which is all that a ball can reach.

/** In pixels. */
export const COURT_WIDTH = 160
export const COURT_BOTTOM = 120

/** Balls move in fixed point, with 256 units to a pixel. Their speeds are in units a step. */
export const PIXEL_SHIFT = 8
export const PIXEL = 1 << PIXEL_SHIFT
