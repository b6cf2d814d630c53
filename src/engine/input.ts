// The keys, as one step of a game or a menu sees them.
import { contacts, ignored, keepListening, waitingPresses } from "../device/contacts"
import { Key } from "../device/keys"
import { Direction } from "./direction"

export { Direction, keepListening, Key }

const FIRST_REPEAT_STEPS = 15
const REPEAT_STEPS = 4
/** Each key's bit, in the order of `Direction` and then A, B and Menu. */
const KEY_BITS = hex`01 02 04 08 10 20 40`

/** The `Key` bits of the keys that are down in this step. A tap that has already ended still counts for one. */
export let held = 0
/** The `Key` bits of the keys that went down in this step. */
export let pressed = 0
/** `pressed`, and again at intervals for the last key pressed while it stays down. */
export let repeated = 0
/** Steps since the last press. @internal */
export let idleSteps = 0
let lastPressed = 0

/**
 * Moves the keys on one step, taking one press. The shell does so before `step`; call it only in a loop of your
 * own, after `nextFrame`.
 */
export function stepKeys(): void {
  held = contacts & ~ignored
  if (waitingPresses.length > 0) {
    pressed = waitingPresses[0]
    waitingPresses.insert(0, -1)
    held |= pressed
    repeated = pressed
    lastPressed = pressed
    idleSteps = 0
    return
  }
  pressed = 0
  repeated = held & lastPressed
  idleSteps++
  if (repeated === 0) return
  const isRepeatDue = idleSteps >= FIRST_REPEAT_STEPS && idleSteps % REPEAT_STEPS === 0
  if (!isRepeatDue) repeated = 0
}

/** Keeps a held key that is still doing something from counting as a rest. Its repeats keep their beat. @internal */
export function stayAwake(): void {
  if (idleSteps >= FIRST_REPEAT_STEPS + REPEAT_STEPS) idleSteps -= REPEAT_STEPS
}

/** Makes this a step with `keys` down and no press, in place of `stepKeys`. @internal */
export function setHeld(keys: number): void {
  held = keys
  pressed = 0
  repeated = 0
}

/** @deprecated Adds a press to this step. Only games written for an earlier release may call it. @internal */
export function addPress(keys: number): void {
  held |= keys
  pressed |= keys
  repeated |= keys
}

/** -1, 0 or 1, from a pair of keys in `keys`: `Key.Up` for up and down, or `Key.Left` for left and right. */
export function axis(keys: number, first: Key): number {
  const second = first << 1
  const pair = keys & (first | second)
  if (pair === first) return -1
  return pair === second ? 1 : 0
}

/** The direction of one D-pad key in `keys`. A, B and Menu give 4, 5 and 6. */
export function directionOf(keys: number): Direction {
  const lowestKey = keys & -keys
  return KEY_BITS.indexOf(lowestKey)
}
