// A game's fixed, busy session in the benchmark. Each episode starts from a save made for it.
import type { ContentFiles } from "../../compile/content.ts"
import type { Save } from "../../saves/record.ts"
import type { Key } from "../../virtual/board.ts"
import type { Driver } from "./driver.ts"

export interface Episode {
  save: Save
  /** What else the store holds. */
  records?: Save[]
  play(driver: Driver, isOver: () => boolean): void
}

/** Of the median frame, the 99th percentile, a press to its pixels and a change of screen. */
export interface Limits {
  medianMs: number
  p99Ms: number
  pressMs: number
  changeMs: number
}

/** For a panel that takes the canvas as it is, and for one of 320x240. */
export type Budget = Record<"plain" | "doubled", Limits>

export interface Session {
  /** The game's id. */
  id: string
  name: string
  realTime: boolean
  /** Its clock is on screen, so its play is never a still screen. */
  showsClock?: boolean
  /** Files that it needs in the image, beside those that ship. */
  content?(): ContentFiles
  /** What it has reached at `PLAYERS_SLOWDOWN`, and a little more. */
  budget: Budget
  episodes: number
  episode(index: number, random: (count: number) => number): Episode
  /** Visits screens of its own, starting from its menu. */
  tour?(driver: Driver, episode: number): void
}

export const D_PAD: Key[] = ["left", "down", "right", "up"]

/** A session, and the folder of its game. */
export interface GameSession extends Session {
  game: string
}
