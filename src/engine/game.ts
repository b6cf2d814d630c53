import { AsyncValue } from "@devicescript/core"

/** What a step came to. */
export enum Outcome {
  /** Nothing that the shell need know. A step may also return nothing. */
  Playing,
  /** A turn-based game made a move that is worth saving. */
  Moved,
  /** The game showed a screen of its own, and needs drawing in full. */
  Redraw,
  /** The player has left for the game's menu, and the game has seen to its save. */
  Left,
  /** The game is over, and ranks in any mode. */
  Won,
  /** The game is over, and ranks only by `HighestScore`. */
  Lost,
}

/** How a mode's leaderboard is ordered. Time breaks ties. Only a win ranks in the last two. */
export enum Ranking {
  HighestScore,
  FewestMoves,
  ShortestTime,
}

/** All that the shell knows of a game. Menus, pausing, saving, scores and help are the shell's business. */
export interface Game {
  /** Names its records: up to 10 characters, and never to be changed. */
  id: string
  /** The version of what `sync` lists, from 1 to 255. Raise it when the list changes. */
  version: number
  /** Earlier versions that `sync` can load too, by asking `recordVersion`. A save of any other is ignored. */
  olderVersions?: number[]
  /** Its name in the launcher, of about 9 characters at most. */
  title: string
  /** A 30x30 picture in the shell's palette. */
  icon: number
  /** A full-screen picture in the shell's palette, or a function that gives the one for the present options. */
  help: number | (() => number)
  /** A tune from its art file, which plays while the game does. */
  tune?: number
  /** Its modes, one a line: up to 6 of about 15 characters. Leaderboards follow a mode's place, so new modes go last. */
  modes: string
  /** A `Ranking` for each mode. The default is `HighestScore`. */
  rankings?: Ranking[] | Buffer
  /** Things move by themselves: it is never saved in play, and it continues paused. */
  realTime?: boolean
  /** Other words for the four items of its menu: continue, new game, scores and help. */
  menu?: string
  /** Loads what the game keeps apart from its save, as its menu opens. */
  open?: () => Promise<void>
  /** Deletes that, for "erase all". */
  erase?: () => Promise<void>
  /** Shows its own results in place of the leaderboards. */
  showScores?: () => Promise<void>
  /** Up to two more items for the pause menu, one a line. */
  options?: () => string
  /** Does what the item of `options` at that place says. */
  chooseOption?: (index: number) => Promise<void>
  /** Whether its save holds nothing worth asking about before a new game replaces it. */
  isUntouched?: () => boolean
  /** Asks what else a new game in `mode` needs, such as a level. The result is false if the player backs out. */
  setUp?: (mode: number) => Promise<boolean>
  /** Sets up a new game in `mode`. Score and clock are zero, and the random state is fresh. */
  start: () => void
  /** Lists its state with `field`, to save it or to load it. The shell adds mode, score, clock and random state. */
  sync: () => void
  /** Moves on by one 20 ms step. */
  step: () => AsyncValue<Outcome | void>
  /** Draws what has changed; or, if `all`, starts with `clear` and draws everything. */
  draw: (all: boolean) => void
  /** Wipes its HUD and lettering off the canvas, unmarked. It lets a turn-based game pause without a `draw(true)`. */
  hideHud?: () => void
  /** How far the loaded game has come, for its menu, in about 22 characters. If empty, score and time are shown. */
  progress?: () => string
  /** A line for its menu in place of the leaderboard's best result. While it gives `undefined`, each frame asks again. */
  bestResult?: () => Promise<string | undefined>
  /** Whether the game that has just ended may enter the leaderboard. Without this, every one may. */
  isRanked?: () => boolean
  /** Up to five lines that the box at the end of a game shows in place of its score or time, unless they are empty. */
  result?: (isWon: boolean) => string
  /** The title of that box after a win, in place of "You win!", unless it is empty. */
  wonTitle?: () => string
  /**
   * Reverses what a real-time game did with a press of A or B, at most 300 ms ago, that became half of the A+B pause.
   * Without it, the shell goes back through `sync` and plays those steps again without the press.
   */
  takeBack?: (key: number) => void
}
