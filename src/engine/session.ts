// What every game has: a mode, a score and a clock.
import { STEPS_PER_SECOND } from "../generated/formats"
import { field, loading } from "./fields"
import { randomState, setRandomState } from "./random"

/** 50, since a step lasts 20 ms. */
export { STEPS_PER_SECOND }

/** @internal */
export const COUNT_BITS = 25
/** The most that a saved score or clock can hold. */
const MOST = 0x1ffffff

/** The place of the chosen mode among the game's `modes`, from 0. */
export let mode = 0
/** Points, or moves where fewer are better. */
export let score = 0
/** The best score of this mode so far, this game included. */
export let best = 0
/** In a mode that ranks by moves or by time, those of the leaderboard's top row; 0 if it is empty. */
export let toBeat = 0
/** Steps played. Paused time does not count. */
export let clock = 0

/** Starts a game's session from nothing. The shell calls it, and so does a test of rules. */
export function startSession(newMode: number, seed: number): void {
  mode = newMode
  score = 0
  best = 0
  clock = 0
  setRandomState(seed)
}

/** Sets the score, which is saved and ranked as a whole number from 0 up. */
export function setScore(points: number): void {
  score = Math.min(points, MOST)
  raiseBest(score)
}

/** @internal */
export function raiseBest(points: number): void {
  if (points > best) best = points
}

/** @internal */
export function setToBeat(movesOrSteps: number): void {
  toBeat = movesOrSteps
}

/** @internal */
export function tickClock(): void {
  if (clock < MOST) clock++
}

/** A score as a record holds it. @internal */
export function storable(points: number): number {
  return Math.max(0, Math.floor(points))
}

/** @internal */
export function syncSession(): void {
  mode = field(mode, 4)
  const savedScore = field(storable(score), COUNT_BITS)
  const savedBest = field(storable(best), COUNT_BITS)
  clock = field(clock, COUNT_BITS)
  const randomHigh = field(randomState >>> 16, 16)
  const randomLow = field(randomState & 0xffff, 16)
  if (!loading) return
  score = savedScore
  best = savedBest
  setRandomState((randomHigh << 16) | randomLow)
}
