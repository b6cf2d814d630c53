/**
 * The Super Rotation System's five tries for each turn: clockwise on the left, anticlockwise on the right.
 * A try is a move in the well plus 0x22, so its digits read as rows down + 2 and columns right + 2.
 */
export const KICKS: Buffer = hex`
  22 21 11 42 41   22 23 13 42 43  // others from 0
  22 23 33 02 03   22 23 33 02 03  // others from R
  22 23 13 42 43   22 21 11 42 41  // others from 2
  22 21 31 02 01   22 21 31 02 01  // others from L
  22 20 23 30 03   22 21 24 01 34  // I from 0
  22 21 24 01 34   22 24 21 14 41  // I from R
  22 24 21 14 41   22 23 20 43 10  // I from 2
  22 23 20 43 10   22 20 23 30 03  // I from L
`
export const NO_KICK = 0x22
export const TRIES = 5
