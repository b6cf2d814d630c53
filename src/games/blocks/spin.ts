// Recognises T-spins, by the three-corner rule.
import { Piece, TURNS } from "../../generated/pieces"
import { TRIES } from "./kicks"
import { Feat } from "./scoring"
import { FREE, pieceOf, well } from "./well"

/** The corners of a T's box, clockwise from the top left. The two from its turn onwards are beside its point. */
const CORNERS = hex`00 02 22 20`
const FRONT_CORNERS = 2
const CORNERS_NEEDED = 3

/**
 * What a piece that locks has done. `spinTry` is the try that its last move fitted on, or 0 if that was no turn.
 * A spin is full if both corners beside the T's point are filled, or on the last try.
 */
export function spinOf(shape: number, at: number, spinTry: number): Feat {
  if (spinTry === 0 || pieceOf(shape) !== Piece.T) return Feat.None
  let filled = 0
  let filledInFront = 0
  for (let corner = 0; corner < TURNS; corner++) {
    if (well[at + CORNERS[(shape + corner) % TURNS]] === FREE) continue
    filled++
    if (corner < FRONT_CORNERS) filledInFront++
  }
  if (filled < CORNERS_NEEDED) return Feat.None
  return filledInFront === FRONT_CORNERS || spinTry === TRIES ? Feat.Spin : Feat.MiniSpin
}
