// The Super Rotation System: where a turning piece may move to, when it does not fit where it is.
import { Piece, TURNS } from "../../generated/pieces"
import { pieceOf } from "./well"

export enum Turn {
  Anticlockwise = -1,
  Clockwise = 1,
}

export const TRIES = 5

/**
 * The five tries for each turn: clockwise on the left, anticlockwise on the right.
 * A try is a move in the well plus `NO_KICK`, so its digits read as rows down + 2 and columns right + 2.
 */
const KICKS = hex`
  22 21 11 42 41   22 23 13 42 43  // others from 0
  22 23 33 02 03   22 23 33 02 03  // others from R
  22 23 13 42 43   22 21 11 42 41  // others from 2
  22 21 31 02 01   22 21 31 02 01  // others from L
  22 20 23 30 03   22 21 24 01 34  // I from 0
  22 21 24 01 34   22 24 21 14 41  // I from R
  22 24 21 14 41   22 23 20 43 10  // I from 2
  22 23 20 43 10   22 20 23 30 03  // I from L
`
const NO_KICK = 0x22
const FIRST_LINE_OF_I = 4

/** How many cells a shape moves by on one try, counted from 0, at a turn. */
export function kickOf(shape: number, way: Turn, attempt: number): number {
  const firstLine = pieceOf(shape) === Piece.I ? FIRST_LINE_OF_I : 0
  const line = firstLine + (shape % TURNS)
  const firstTry = way === Turn.Clockwise ? 0 : TRIES
  return KICKS[line * 2 * TRIES + firstTry + attempt] - NO_KICK
}
