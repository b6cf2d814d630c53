// Pausing on a board with no Menu button: A and B together freeze the game, and pause it after half a second.
import { addPress, FIRST_REPEAT_STEPS, held, Key, pressed } from "../engine/input"
import { STEPS_PER_SECOND } from "../engine/loop"
import { game } from "../engine/saves"

export enum Chord {
  None,
  Frozen,
  Pause,
}

const BOTH = Key.A | Key.B

let frozenSteps = 0
/** Presses made during the freeze. The game gets them if it ends early. */
let withheld = 0
/** The last press that the game got, and its age in steps. */
let delivered = 0
let age = 0

export function stepChord(): Chord {
  if ((held & BOTH) === BOTH) {
    withheld |= pressed
    if (++frozenSteps < STEPS_PER_SECOND / 2) return Chord.Frozen
    // One thumb always lands first, and the game has acted on that press already.
    const first = delivered & BOTH & ~withheld
    if (first) if (age < FIRST_REPEAT_STEPS) game.takeBack?.(first)
    frozenSteps = withheld = delivered = 0
    return Chord.Pause
  }
  if (frozenSteps) {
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
