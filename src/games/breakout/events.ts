// How the rules tell the sound and the shell what a step brought.

export enum Event {
  /** A ball met a side or the top of the court. */
  Edge = 1,
  /** A brick was hit and did not break. */
  Clang = 2,
  Paddle = 4,
  Brick = 8,
  Served = 16,
  Caught = 32,
  // Each of these comes alone.
  Missed = 64,
  NextLevel = 128,
  Won = 256,
  Lost = 512,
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
