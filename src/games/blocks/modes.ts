/** In the order of `MODES` in game.art. Saves and leaderboards hold these numbers, so a new mode goes last. */
export enum Mode {
  Marathon,
  Sprint,
  Classic,
}

export const SPRINT_LINES = 40
