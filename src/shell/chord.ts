// Pausing on a board with no Menu button: A and B together freeze the game, and pause it after half a second.
import { game } from "../engine/core/open-game"
import { addPress, Key } from "../engine/input"
import { STEPS_PER_SECOND } from "../engine/loop"

export enum Chord {
  None,
  Frozen,
  Pause,
}

const BOTH = Key.A | Key.B
export const PAUSE_STEPS = STEPS_PER_SECOND / 2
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
  if (first !== 0 && age < SLOWEST_THUMB_STEPS) game.takeBack?.(first)
  delivered = 0
}

function thaw(): void {
  frozenSteps = 0
  withheld = 0
}

function letGoEarly(): void {
  // Only a real-time game has a use for both at once. Elsewhere this was a pause that was let go too soon.
  if (frozenSteps > OVERLAP_STEPS && !game.realTime) {
    takeFirstBack()
    withheld &= ~BOTH
  }
  addPress(withheld)
  delivered = withheld || delivered
  thaw()
}

/** Takes one step's keys, and says what they mean for the game. */
export function stepChord(pressed: number, held: number): Chord {
  if ((held & BOTH) === BOTH) {
    withheld |= pressed
    frozenSteps++
    if (frozenSteps < PAUSE_STEPS) return Chord.Frozen
    takeFirstBack()
    thaw()
    return Chord.Pause
  }
  if (frozenSteps > 0) letGoEarly()
  age++
  if (pressed !== 0) {
    delivered = pressed
    age = 0
  }
  return Chord.None
}
