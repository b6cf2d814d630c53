// What every game has: a mode, a score and a clock.
import { field } from "./fields"
import { randomState, setRandomState } from "./random"

/** The most that the 25 bits of a saved score or clock can hold. */
const MOST = 0x1ffffff

export let mode = 0
/** Points, or moves where fewer are better. */
export let score = 0
/** The best score of this mode so far, this game included. */
export let best = 0
/** In a mode that ranks by moves or by time, those of the leaderboard's top row; 0 if it is empty. */
export let toBeat = 0
/** Steps played. Paused time does not count. */
export let clock = 0

export function startSession(newMode: number, seed: number): void {
  mode = newMode
  score = best = clock = 0
  setRandomState(seed)
}

export function setScore(points: number): void {
  score = Math.min(points, MOST)
  raiseBest(score)
}

export function raiseBest(points: number): void {
  if (points > best) best = points
}

export function setToBeat(figure: number): void {
  toBeat = figure
}

export function tickClock(): void {
  if (clock < MOST) clock++
}

export function syncSession(): void {
  mode = field(mode, 4)
  score = field(score, 25)
  best = field(best, 25)
  clock = field(clock, 25)
  setRandomState((field(randomState >> 16, 16) << 16) | field(randomState, 16))
}
