// The player's options, which outlive a game. This is their state; options-menu.ts shows and stores them.
import { field, flag } from "../../engine/fields"

/** In the order of their menu. */
export enum Option {
  Delay,
  Repeat,
  Ghost,
  Up,
}

const SHORTEST_DELAY = 4
const LONGEST_DELAY = 14
const DELAY_INCREMENT = 2
const USUAL_DELAY = 8
const SLOWEST_REPEAT = 4
const USUAL_REPEAT = 2
/** As `repeatSteps`: once the delay is over, the piece goes as far as it can. */
export const INSTANT = 0

/** How long Left or Right is held before it repeats, and the time between repeats. */
export let delaySteps = USUAL_DELAY
export let repeatSteps = USUAL_REPEAT
export let showsGhost = true
/** If not, Up turns the piece. */
export let upDrops = true

export function resetOptions(): void {
  delaySteps = USUAL_DELAY
  repeatSteps = USUAL_REPEAT
  showsGhost = true
  upDrops = true
}

/** Moves an option on to its next value. */
export function changeOption(option: Option): void {
  if (option === Option.Delay)
    delaySteps = delaySteps < LONGEST_DELAY ? delaySteps + DELAY_INCREMENT : SHORTEST_DELAY
  else if (option === Option.Repeat) repeatSteps = repeatSteps < SLOWEST_REPEAT ? repeatSteps + 1 : INSTANT
  else if (option === Option.Ghost) showsGhost = !showsGhost
  else upDrops = !upDrops
}

export function syncOptions(): void {
  delaySteps = field(delaySteps, 4)
  repeatSteps = field(repeatSteps, 3)
  showsGhost = flag(showsGhost)
  upDrops = flag(upDrops)
}
