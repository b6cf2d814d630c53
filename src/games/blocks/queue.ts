// The pieces to come.
import { field, fields } from "../../engine/fields"
import { random } from "../../engine/random"
import { mode } from "../../engine/session"
import { Piece } from "../../generated/pieces"
import { Mode } from "./modes"

export const PREVIEWED = 3
const PIECE_COUNT = Piece.None
const EMPTY_BAG = 0
const FULL_BAG = (1 << PIECE_COUNT) - 1

export const queue: Buffer = Buffer.alloc(PREVIEWED)
/** A bit for each piece that the bag has not given yet. */
let bag = EMPTY_BAG

/** Every seven pieces from the bag are one of each. */
function drawFromBag(): Piece {
  if (bag === EMPTY_BAG) bag = FULL_BAG
  let piece = random(PIECE_COUNT)
  while ((bag & (1 << piece)) === 0) piece = random(PIECE_COUNT)
  bag &= ~(1 << piece)
  return piece
}

export function takePiece(): Piece {
  const piece = queue[0]
  queue.rotate(1)
  queue[PREVIEWED - 1] = mode === Mode.Classic ? random(PIECE_COUNT) : drawFromBag()
  return piece
}

export function startQueue(): void {
  bag = EMPTY_BAG
  for (let i = 0; i < PREVIEWED; i++) takePiece()
}

export function syncQueue(): void {
  fields(queue, PREVIEWED, 3, PIECE_COUNT - 1)
  bag = field(bag, PIECE_COUNT)
}
