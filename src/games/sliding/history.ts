// The last moves, for undo: a ring of two bits a move, in which the move count gives the place.
import { Direction, opposite } from "../../engine/direction"
import { field, rawBytes } from "../../engine/fields"
import { score, setScore } from "../../engine/session"

const MOST_MOVES = 128
const MOVES_PER_BYTE = 4
const MOVE_MASK = 3

const ring = Buffer.alloc(MOST_MOVES / MOVES_PER_BYTE)
export let undosLeft = 0

export function forgetMoves(): void {
  undosLeft = 0
}

function byteOfMove(): number {
  return (score % MOST_MOVES) >> 2
}

function shiftOfMove(): number {
  return (score % MOVES_PER_BYTE) * 2
}

export function countMove(way: Direction): void {
  const at = byteOfMove()
  const shift = shiftOfMove()
  ring[at] = (ring[at] & ~(MOVE_MASK << shift)) | (way << shift)
  undosLeft = Math.min(undosLeft + 1, MOST_MOVES)
  setScore(score + 1)
}

/** Takes the last move off the count, and gives the way back. */
export function uncountMove(): Direction {
  undosLeft--
  setScore(score - 1)
  return opposite((ring[byteOfMove()] >> shiftOfMove()) & MOVE_MASK)
}

export function syncHistory(): void {
  undosLeft = field(undosLeft, 8, Math.min(score, MOST_MOVES))
  rawBytes(ring, ring.length)
}
