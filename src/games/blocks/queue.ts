// The pieces to come.
import { field, fields } from "../../engine/fields"
import { random } from "../../engine/random"
import { mode } from "../../engine/session"
import { Mode } from "./scoring"
import { Piece } from "./well"

export const PREVIEWED = 3
const FULL_BAG = 0x7f

export const queue: Buffer = Buffer.alloc(PREVIEWED)
/** A bit for each piece that the bag has not given yet. */
let bag = 0

export function takePiece(): Piece {
  const piece = queue[0]
  let drawn = random(Piece.None)
  if (mode !== Mode.Classic) {
    if (!bag) bag = FULL_BAG
    while (!((bag >> drawn) & 1)) drawn = random(Piece.None)
    bag ^= 1 << drawn
  }
  queue[0] = drawn
  queue.rotate(1)
  return piece
}

export function startQueue(): void {
  bag = 0
  for (let i = 0; i < PREVIEWED; i++) takePiece()
}

export function syncQueue(): void {
  fields(queue, PREVIEWED, 3, Piece.L)
  bag = field(bag, 7)
}
