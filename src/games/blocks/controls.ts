// Six buttons for seven actions.
import { Key } from "../../engine/input"
import { mode } from "../../engine/session"
import { isClearing } from "./clear"
import { events, GAME_OVER } from "./events"
import { Turn } from "./kicks"
import { Mode } from "./modes"
import { delaySteps, INSTANT, repeatSteps, upDrops } from "./options"
import { age, shift, takeTurnBack, turn } from "./piece"
import { hardDrop, hold, stepRules } from "./rules"

/** The other turn button makes a hold if it follows within 80 ms. */
const HOLD_WINDOW_STEPS = 4
/** A piece cannot be dropped in its first 100 ms: that press was meant for the piece before. */
const DROP_GUARD_STEPS = 5
/** Up this soon after Left or Right may be a thumb rolling over the pad, and counts only once it has stayed alone. */
const ROLL_STEPS = 3
const SURE_STEPS = 5

const NO_KEY = 0
const SIDEWAYS = Key.Left | Key.Right
const TURN_KEYS = Key.A | Key.B

/** The key that is shifting the piece, and the steps since it began to. */
let shiftKey = NO_KEY
let shiftSteps = 0
let stepsSinceSideways = ROLL_STEPS
/** Steps that a doubtful Up must still stay alone; 0 if there is none. */
let doubtSteps = 0
/** The key of a turn that may yet become half of a hold, and the steps since. */
let turnKey = NO_KEY
let turnSteps = 0
/** A hold that was asked for during a clear, for the piece that comes after it. */
let isHoldDue = false

export function resetControls(): void {
  shiftKey = NO_KEY
  turnKey = NO_KEY
  isHoldDue = false
  doubtSteps = 0
  stepsSinceSideways = ROLL_STEPS
}

function startShift(keys: number): void {
  shiftKey = keys & Key.Left ? Key.Left : Key.Right
  shiftSteps = 0
}

/** The newer of Left and Right wins. The delay also runs between pieces, so a held key acts on the next at once. */
function stepShift(pressed: number, held: number): void {
  if (pressed & SIDEWAYS) startShift(pressed)
  else if (held & shiftKey) shiftSteps++
  else startShift(held)
  if (isClearing) return
  const way = shiftKey === Key.Left ? -1 : 1
  const stepsRepeating = shiftSteps - delaySteps
  if (stepsRepeating < 0) {
    if (shiftSteps === 0) shift(way)
  } else if (repeatSteps === INSTANT) {
    while (shift(way)) continue
  } else if (stepsRepeating % repeatSteps === 0) {
    shift(way)
  }
}

function stepHoldWindow(): void {
  turnSteps++
  if (turnSteps > HOLD_WINDOW_STEPS) turnKey = NO_KEY
}

function pressTurn(keys: number): void {
  const isHold = mode !== Mode.Classic && (keys | turnKey) === TURN_KEYS
  if (isHold) {
    if (turnKey !== NO_KEY) takeTurnBack()
    if (isClearing) isHoldDue = true
    else hold()
    turnKey = NO_KEY
  } else {
    if (!isClearing) turn(keys & Key.B ? Turn.Anticlockwise : Turn.Clockwise)
    turnKey = keys
    turnSteps = 0
  }
}

/** Follows Up for one step. The result is whether it now counts as a hard drop. */
function stepUp(pressed: number, held: number): boolean {
  if (pressed & Key.Up) {
    if (stepsSinceSideways > ROLL_STEPS) return true
    doubtSteps = SURE_STEPS
  }
  if (!(held & Key.Up)) doubtSteps = 0
  if (doubtSteps === 0 || held & SIDEWAYS) return false
  doubtSteps--
  return doubtSteps === 0
}

function upTurns(): boolean {
  return mode === Mode.Classic || !upDrops
}

function stepActions(pressed: number, held: number): void {
  if (pressed & TURN_KEYS) pressTurn(pressed & TURN_KEYS)
  if (isClearing) return
  if (upTurns()) {
    if (pressed & Key.Up) turn(Turn.Clockwise)
    return
  }
  const wantsDrop = stepUp(pressed, held)
  if (wantsDrop && age >= DROP_GUARD_STEPS) {
    hardDrop()
    turnKey = NO_KEY
  }
}

/** The piece after a clear gets a hold that was asked for meanwhile, or a turn whose key is still down. */
function greetPiece(held: number): void {
  if (isHoldDue) hold()
  else if (held & TURN_KEYS) pressTurn(held & TURN_KEYS)
  else if (held & Key.Up && upTurns()) turn(Turn.Clockwise)
  isHoldDue = false
}

/** One step of the game, with the keys that went down in it and those that are down. */
export function stepControls(pressed: number, held: number): void {
  if (held & SIDEWAYS) {
    stepsSinceSideways = 0
    stepShift(pressed, held)
  } else {
    stepsSinceSideways++
    shiftKey = NO_KEY
  }
  if (turnKey !== NO_KEY) stepHoldWindow()
  const mayAct = pressed !== NO_KEY || doubtSteps > 0
  if (mayAct) stepActions(pressed, held)
  const wasClearing = isClearing
  stepRules((held & Key.Down) !== 0)
  if (wasClearing && !isClearing && !(events & GAME_OVER)) greetPiece(held)
}
