// Pausing on a board with no Menu button. A and B together freeze the game, and pause it after half a second.
// One thumb always lands first. A turn-based game does not get that press until it is known to stand alone. A
// real-time game cannot wait for it, so it gets the press at once, and a pause takes it back.
import { contacts, ignored, waitingPresses } from "../device/contacts"
import { device } from "../device/device"
import { isCountingDown } from "../engine/core/countdown"
import { game } from "../engine/core/open-game"
import { Key, pressed, setHeld, stepKeys } from "../engine/input"
import { STEPS_PER_SECOND } from "../engine/loop"

export enum Chord {
  None,
  Frozen,
  Pause,
}

const NO_KEY = 0
const BOTH = Key.A | Key.B
export const PAUSE_STEPS = STEPS_PER_SECOND / 2
/** The second press must follow within 300 ms, or the first stands. */
export const WINDOW_STEPS = 15
/** Two quick presses, one after the other, may overlap by this much. */
const OVERLAP_STEPS = 4

/** A press of A or B that a real-time game has had, for as long as a pause would take it back. */
export let firstKey = NO_KEY
/** Steps for which the latest press has been the possible first half of a chord. */
let windowSteps = 0
let frozenSteps = 0

export function resetChord(): void {
  firstKey = NO_KEY
  windowSteps = 0
  frozenSteps = 0
}

function mayBeFirstHalf(press: number): boolean {
  const isOneButton = press === Key.A || press === Key.B
  return isOneButton && (contacts & press) !== 0 && windowSteps < WINDOW_STEPS
}

/** Whether the queue starts with both presses of a chord, made together or one after the other. */
function isPairWaiting(): boolean {
  // The two hold each button once. A press that is not there counts as no keys.
  return ((waitingPresses[0] ^ waitingPresses[1]) & BOTH) === BOTH
}

/** After a slow frame the queue may still hold presses from before the chord, which the game must get first. */
function isGameBehind(): boolean {
  return waitingPresses.length > (isPairWaiting() ? 2 : 1)
}

function dropPresses(): void {
  waitingPresses.insert(0, -waitingPresses.length)
}

function stepTurnBased(): void {
  // Only a real-time game has a use for both at once. Here they were meant for a pause.
  if (frozenSteps > OVERLAP_STEPS && isPairWaiting()) dropPresses()
  const press = waitingPresses[0]
  if (waitingPresses.length === 1 && mayBeFirstHalf(press)) {
    windowSteps++
    setHeld(contacts & ~ignored & ~press)
  } else {
    windowSteps = 0
    stepKeys()
  }
}

function stepRealTime(): void {
  stepKeys()
  windowSteps++
  if (pressed !== NO_KEY) {
    firstKey = pressed
    windowSteps = 0
  }
  if (isCountingDown || !mayBeFirstHalf(firstKey)) firstKey = NO_KEY
}

/** Stands in for `stepKeys`. Presses stay in the queue during a freeze, so the game gets them if it ends early. */
export function stepChord(): Chord {
  // A build for no board in particular holds this code for those with a Menu button too.
  if (device.hasMenuKey) {
    stepKeys()
    return Chord.None
  }
  // The contacts, unlike `held`, show an A that is still down from Resume.
  const areBothDown = (contacts & BOTH) === BOTH
  if (areBothDown && (frozenSteps > 0 || !isGameBehind())) {
    frozenSteps++
    if (frozenSteps < PAUSE_STEPS) return Chord.Frozen
    // The first key was let go and pressed anew within one frame.
    if (isPairWaiting()) firstKey = NO_KEY
    if (firstKey !== NO_KEY) game.takeBack?.(firstKey)
    dropPresses()
    return Chord.Pause
  }
  if (game.realTime) stepRealTime()
  else stepTurnBased()
  frozenSteps = 0
  return Chord.None
}
