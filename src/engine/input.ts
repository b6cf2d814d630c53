// From contacts to presses.
import { millis } from "@devicescript/core"
import { Direction } from "./direction"
import { newWorker, startJob, stopJob } from "./workers"
import { takeTurns } from "./wrap"

export enum Key {
  Up = 1,
  Down = 2,
  Left = 4,
  Right = 8,
  A = 16,
  B = 32,
  Menu = 64,
  Pad = 15,
  All = 127,
}

export { Direction }

/** A key that has changed is not believed again for this long, so a bounce makes no second press. */
const BOUNCE_MS = 10
/** Reading the buttons takes 0.25 ms, so within a frame it is done no more often than this. */
const POLL_EVERY_MS = 6
const FIRST_REPEAT_STEPS = 15
const REPEAT_STEPS = 4

/** Keys that are down in this step. A tap that has already ended still counts for one. */
export let held = 0
/** Keys that went down in this step. */
export let pressed = 0
/** `pressed`, and again at intervals for the last key pressed while it stays down. */
export let repeated = 0
/** Steps since the last press. */
export let idleSteps = 0
let lastPressed = 0

/** Keys whose contacts were closed at the last poll, ignored or not. */
export let contacts = 0
let ignored = 0
let polledAt = 0
/** Keys that have just changed, and when the last of them did. */
let bouncing = 0
let changedAt = 0
/** Presses that no step has taken yet, oldest first. */
const waiting: number[] = []

/** Until the device is known, as while the panel starts, no key is down. */
let readKeys = (): number => 0

/** A key that is down already makes no press, since it may be stuck. */
export function startInput(read: () => number): void {
  readKeys = read
  contacts = ignored = read()
}

/** Reads the contacts at the time `now`, and queues the presses. */
export function sampleKeys(now: number): void {
  polledAt = now
  const keys = readKeys()
  if (keys === contacts) return
  if (now - changedAt > BOUNCE_MS) bouncing = 0
  const changed = (keys ^ contacts) & ~bouncing
  if (changed === 0) return
  bouncing |= changed
  changedAt = now
  contacts ^= changed
  ignored &= contacts
  const wentDown = changed & contacts
  if (wentDown !== 0) waiting.push(wentDown)
}

/** Reads the contacts if that is due. The clock only moves at an `await`, so call it right after one. */
export function poll(): void {
  const now = millis()
  if (now - polledAt >= POLL_EVERY_MS) sampleKeys(now)
}

/** `poll`, for work with no `await` in it. Call it at least every 5 ms of such work, or a quick tap can be lost. */
export function keepListening(): void {
  takeTurns()
  poll()
}

const listener = newWorker()

async function pollAgain(): Promise<number> {
  poll()
  return 1
}

/** Goes on polling while `wait` waits, as for the store, which the runtime may hold up for longer than a tap. */
export async function whileListening<T>(wait: () => Promise<T>): Promise<T> {
  startJob(listener, pollAgain)
  try {
    return await wait()
  } finally {
    stopJob(listener)
  }
}

/** Moves on one step, taking one press, so that quick presses keep their order. */
export function stepKeys(): void {
  pressed = repeated = waiting[0] | 0
  held = (contacts & ~ignored) | pressed
  idleSteps++
  if (pressed) {
    waiting.insert(0, -1)
    lastPressed = pressed
    idleSteps = 0
  } else if (held & lastPressed)
    if (idleSteps >= FIRST_REPEAT_STEPS) if (!(idleSteps & (REPEAT_STEPS - 1))) repeated = held & lastPressed
}

/** Keeps a held key that is still doing something from counting as a rest. Its repeats keep their beat. */
export function stayAwake(): void {
  if (idleSteps >= FIRST_REPEAT_STEPS + REPEAT_STEPS) idleSteps -= REPEAT_STEPS
}

/** Treats these keys as up until they are pressed anew. */
export function ignoreHeld(keys: number): void {
  ignored |= contacts & keys
}

/** Adds to this step a press that was kept from an earlier one. */
export function addPress(keys: number): void {
  held |= keys
  pressed |= keys
  repeated |= keys
}

/** -1, 0 or 1, from a pair of keys in `keys`: `Key.Up` for up and down, or `Key.Left` for left and right. */
export function axis(keys: number, first: Key): number {
  return +!!(keys & (first << 1)) - +!!(keys & first)
}

/** The direction of one D-pad key in `keys`. A, B and Menu give 4, 5 and 6. */
export function directionOf(keys: number): Direction {
  return hex`01 02 04 08 10 20 40`.indexOf(keys & -keys)
}
