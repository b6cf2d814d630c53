// How the rules tell the view and the sound what has happened.

export enum Event {
  Shifted = 1,
  Turned = 2,
  Held = 4,
  Dropped = 8,
  Locked = 16,
  /** The full rows are gone. */
  Collapsed = 32,
  Won = 64,
  Lost = 128,
}

export const GAME_OVER = Event.Won | Event.Lost

/** The `Event` bits raised since `takeEvents`. */
export let events = 0

export function raise(event: Event): void {
  events |= event
}

export function takeEvents(): number {
  const taken = events
  events = 0
  return taken
}
