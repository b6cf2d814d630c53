// From the buttons' contacts to a queue of presses. Whatever takes long polls them on its way, so no tap is lost.
import { millis } from "@devicescript/core"
import { takeTurns } from "./clock"
import { newWorker, startJob, stopJob } from "./workers"

/** A key that has changed is not believed again for this long, so a bounce makes no second press. */
const BOUNCE_MS = 10
/** Reading the buttons takes 0.25 ms, so within a frame it is done no more often than this. */
const POLL_EVERY_MS = 6

/** The keys whose contacts are closed. */
export let contacts = 0
/** Closed keys that count as up until they are pressed anew. */
export let ignored = 0
/** Presses that no step has taken yet, oldest first. */
export const waitingPresses: number[] = []

let polledAt = 0
/** Keys that have just changed, and when the last of them did. */
let bouncing = 0
let changedAt = 0

/** Until the device is known, as while the panel starts, no key is down. */
let readKeys = (): number => 0

/** A key that is down already makes no press, since it may be stuck. */
export function startContacts(read: () => number): void {
  readKeys = read
  contacts = read()
  ignored = contacts
}

/** Treats these keys as up until they are pressed anew. */
export function ignoreHeld(keys: number): void {
  ignored |= contacts & keys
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
  if (wentDown !== 0) waitingPresses.push(wentDown)
}

/** Reads the contacts if that is due. The clock only moves at an `await`, so call it right after one. */
export function poll(): void {
  const now = millis()
  if (now - polledAt >= POLL_EVERY_MS) sampleKeys(now)
}

/** Reads the buttons inside long work, so that a quick tap is not lost. Call it about every 5 ms. */
export function keepListening(): void {
  takeTurns()
  poll()
}

const listener = newWorker()
const AT_NEXT_TICK_MS = 1

async function pollAgain(): Promise<number> {
  poll()
  return AT_NEXT_TICK_MS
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
