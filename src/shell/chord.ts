// Pausing on a board with no Menu button: A and B together freeze the game, and pause it after half a second.
import { addPress, held, Key, pressed } from "../engine/input"
import { STEPS_PER_SECOND } from "../engine/loop"
import { game } from "../engine/saves"

export enum Chord {
  None,
  Frozen,
  Pause,
}

const BOTH = Key.A | Key.B
const SLOWEST_THUMB_STEPS = 40
/** Two quick presses, one after the other, may overlap by this much. */
const OVERLAP_STEPS = 4

let frozenSteps = 0
/** Presses made during the freeze. The game gets them if it ends early. */
let withheld = 0
/** The last press that the game got, and its age in steps. */
let delivered = 0
let age = 0

/** One thumb always lands first, and the game has acted on that press already. */
function takeFirstBack(): void {
  const first = delivered & BOTH & ~withheld
  if (first) if (age < SLOWEST_THUMB_STEPS) game.takeBack?.(first)
  delivered = 0
}

export function stepChord(): Chord {
  if ((held & BOTH) === BOTH) {
    withheld |= pressed
    if (++frozenSteps < STEPS_PER_SECOND / 2) return Chord.Frozen
    takeFirstBack()
    frozenSteps = withheld = 0
    return Chord.Pause
  }
  if (frozenSteps) {
    // Only a real-time game has a use for both at once. Elsewhere this was a pause that was let go too soon.
    if (frozenSteps > OVERLAP_STEPS && !game.realTime) {
      takeFirstBack()
      withheld &= ~BOTH
    }
    addPress(withheld)
    frozenSteps = withheld = 0
  }
  age++
  if (pressed) {
    delivered = pressed
    age = 0
  }
  return Chord.None
}
