// Pausing on a board with no Menu button. A and B together freeze the game, and pause it after half a second.
// One thumb always lands first, so a pause rewinds the game to where it stood when both buttons were last up.
import { game } from "../engine/core/open-game"
import { addPress, Key } from "../engine/input"
import { STEPS_PER_SECOND } from "../engine/loop"
import { rewindGame, takeSnapshot } from "../engine/saves"

export enum Chord {
  None,
  Frozen,
  /** It was let go too soon to pause. The game is rewound, and needs drawing in full. */
  Rewound,
  Pause,
}

const BOTH = Key.A | Key.B
export const PAUSE_STEPS = STEPS_PER_SECOND / 2
/** Two quick presses, one after the other, may overlap by this much. */
const OVERLAP_STEPS = 4

/** Which of the two went down first, until both are up again. */
let firstKeys = 0
let snapshot: Buffer
let frozenSteps = 0
/** Presses made during the freeze. The game gets them if it ends early. */
let withheld = 0

export function resetChord(): void {
  firstKeys = 0
  snapshot = undefined
  frozenSteps = 0
  withheld = 0
}

function rewind(): void {
  if (!game.takeBack) rewindGame(snapshot)
  else if (firstKeys !== BOTH) game.takeBack(firstKeys)
}

function letGoEarly(): Chord {
  // Only a real-time game has a use for both at once. Elsewhere this was meant for a pause.
  const wasForPause = frozenSteps > OVERLAP_STEPS && !game.realTime
  if (wasForPause) rewind()
  addPress(wasForPause ? withheld & ~BOTH : withheld)
  frozenSteps = 0
  withheld = 0
  return wasForPause ? Chord.Rewound : Chord.None
}

/** Takes one step's keys before the game does, and says what they mean for it. */
export function stepChord(pressed: number, held: number): Chord {
  const down = held & BOTH
  if (firstKeys === 0) {
    if (down === 0) return Chord.None
    firstKeys = down
    if (!game.takeBack) snapshot = takeSnapshot()
  }
  if (down === BOTH) {
    withheld |= pressed
    frozenSteps++
    if (frozenSteps < PAUSE_STEPS) return Chord.Frozen
    rewind()
    return Chord.Pause
  }
  const chord = frozenSteps > 0 ? letGoEarly() : Chord.None
  if (down === 0) resetChord()
  return chord
}
