// The shell's menus as the benchmark knows them: by the firmware's log, whatever their words.
import type { ScreenName, Whereabouts } from "../../virtual/screen-log.ts"

/** A screen, and what its list must be if that matters. A `cursor` below 0 counts from the end. */
export interface Spot {
  screen: ScreenName
  cursor?: number
  count?: number
}

export interface MenuItem extends Spot {
  cursor: number
  /** What the report calls the change of screen that it brings. */
  what: string
}

export function isAt(now: Whereabouts, { screen, cursor, count = now.count }: Spot): boolean {
  if (!now.isReady) return false
  const item = cursor !== undefined && cursor < 0 ? cursor + (now.count ?? NaN) : (cursor ?? now.cursor)
  return now.screen === screen && now.count === count && now.cursor === item
}

/** Without a save, it lacks its first item. */
export const GAME_MENU_WITH_SAVE: Spot = { screen: "GameMenu", count: 4 }
export const CONTINUE: MenuItem = { ...GAME_MENU_WITH_SAVE, cursor: 0, what: "continue" }
export const NEW_GAME: MenuItem = { screen: "GameMenu", cursor: -3, what: "new game" }
export const SCORES: MenuItem = { screen: "GameMenu", cursor: -2, what: "scores" }

export const DISCARD: MenuItem = { screen: "Discard", cursor: 1, what: "yes" }

export const HELP: MenuItem = { screen: "Pause", cursor: 2, what: "help" }
export const QUIT: MenuItem = { screen: "Pause", cursor: 3, what: "quit" }
/** The first of the game's own items. */
export const FIRST_OPTION: MenuItem = { screen: "Pause", cursor: 4, what: "option" }

export const MUSIC: MenuItem = { screen: "Settings", cursor: 1, what: "music" }
export const ABOUT: MenuItem = { screen: "Settings", cursor: -2, what: "about" }
export const ERASE_ALL: MenuItem = { screen: "Settings", cursor: -1, what: "erase all" }
