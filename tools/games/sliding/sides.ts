/** Tiles along a side, in each mode. */
export const SIDES = [3, 4, 5]
