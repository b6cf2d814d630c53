// Six buttons for seven actions.
import { Key } from "../../engine/input"
import { mode } from "../../engine/session"
import { age, fullRows, hardDrop, hold, shift, stepRules, takeTurnBack, turn } from "./rules"
import { Mode } from "./scoring"

/** Auto-shift starts after 160 to 180 ms, by where in a step the press fell, and then repeats every 40 ms. */
const SHIFT_DELAY_STEPS = 8
/** The other turn button makes a hold if it follows within 80 ms. */
const HOLD_WINDOW_STEPS = 4
/** A piece cannot be dropped in its first 100 ms: that press was meant for the piece before. */
const DROP_GUARD_STEPS = 5
/** Up this soon after Left or Right may be a thumb rolling over the pad, and counts only once it has stayed alone. */
const ROLL_STEPS = 3
const SURE_STEPS = 5

const SIDEWAYS = Key.Left | Key.Right
const TURNS = Key.A | Key.B

let shiftKey = 0
let shiftSteps = 0
let stepsSinceSideways = ROLL_STEPS
/** Steps that a doubtful Up must still stay alone; 0 if there is none. */
let doubtSteps = 0
let turnKey = 0
let turnSteps = 0

export function resetControls(): void {
  shiftKey = doubtSteps = turnKey = 0
  stepsSinceSideways = ROLL_STEPS
}

/** The newer of Left and Right wins. The delay also runs between pieces, so a held key acts on the next at once. */
function stepShift(pressed: number, held: number): void {
  if (pressed & SIDEWAYS || !(held & shiftKey)) {
    shiftKey = (pressed & SIDEWAYS || held) & SIDEWAYS
    shiftKey &= -shiftKey
    shiftSteps = 0
  } else if (++shiftSteps < SHIFT_DELAY_STEPS || shiftSteps & 1) return
  if (!fullRows) shift(shiftKey === Key.Left ? -1 : 1)
}

function pressTurn(keys: number): void {
  if (mode !== Mode.Classic && (keys | turnKey) === TURNS) {
    if (turnKey) takeTurnBack()
    hold()
    turnKey = 0
  } else {
    turn(keys & Key.B ? -1 : 1)
    turnKey = keys
    turnSteps = 0
  }
}

function wantsDrop(pressed: number, held: number): boolean {
  if (pressed & Key.Up) {
    if (stepsSinceSideways > ROLL_STEPS) return true
    doubtSteps = SURE_STEPS
  }
  if (!(held & Key.Up)) doubtSteps = 0
  return !!doubtSteps && !(held & SIDEWAYS) && !--doubtSteps
}

/** One step of the game, with the keys that went down in it and those that are down. */
export function stepControls(pressed: number, held: number): void {
  stepsSinceSideways++
  if (held & SIDEWAYS) {
    stepsSinceSideways = 0
    stepShift(pressed, held)
  } else shiftKey = 0
  if (turnKey) if (++turnSteps > HOLD_WINDOW_STEPS) turnKey = 0

  if (pressed | doubtSteps)
    if (!fullRows) {
      if (pressed & TURNS) pressTurn(pressed & TURNS)
      if (mode === Mode.Classic) {
        if (pressed & Key.Up) turn(1)
      } else if (wantsDrop(pressed, held) && age >= DROP_GUARD_STEPS) {
        hardDrop()
        turnKey = 0
      }
    }
  stepRules(held & Key.Down)
}
