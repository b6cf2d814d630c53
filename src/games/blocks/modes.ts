import { STEPS_PER_SECOND } from "../../engine/session"

/** In the order of `MODES` in game.art. Saves and leaderboards hold these numbers, so a new mode goes last. */
export enum Mode {
  Marathon,
  Sprint,
  Classic,
  Ultra,
  Dig,
}

export const SPRINT_LINES = 40
export const ULTRA_STEPS = 120 * STEPS_PER_SECOND
export const DIG_ROWS = 10
