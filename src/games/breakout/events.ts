// How the rules tell the sound and the shell what a step brought.

/** Of those that have a sound, a later one is heard over an earlier one. game.art has the sounds in this order. */
export enum Event {
  /** A ball met a side or the top of the court. */
  Edge = 1,
  /** A brick was hit and did not break. */
  Clang = 2,
  Paddle = 4,
  Shot = 8,
  Brick = 16,
  Served = 32,
  /** One of several balls was lost. */
  Dropped = 64,
  Caught = 128,
  /** A capsule that had no use gave points. */
  Bonus = 256,
  // Each of these comes alone.
  Missed = 512,
  NextLevel = 1024,
  Won = 2048,
  Lost = 4096,
}

export const NO_EVENTS = 0

let raised = NO_EVENTS

export function raise(event: Event): void {
  raised |= event
}

/** The `Event` bits raised since the last call. */
export function takeEvents(): number {
  const taken = raised
  raised = NO_EVENTS
  return taken
}
