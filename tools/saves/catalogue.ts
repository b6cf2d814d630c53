import { loadGameParts } from "../project/game-tools.ts"
import {
  LAST_MODE,
  LEADERBOARD,
  LEADERBOARD_1,
  PANEL,
  SCROLLING,
  SETTINGS,
  SETTINGS_1,
  SETTINGS_2,
} from "./layouts.ts"
import type { GameNames } from "./naming.ts"
import type { Layout } from "./record.ts"

/** What tools/games/NAME/save.ts exports. */
export interface SavePart {
  /** Every version of every record of the game. */
  layouts: Layout[]
  /** How a question about its saves speaks of it. */
  names: GameNames
}

export async function allGameNames(): Promise<GameNames[]> {
  return [...(await loadGameParts<SavePart>("save")).values()].map(part => part.names)
}

/** Every known layout. The leaderboard's come last, because a game's own key may look like one of its keys. */
export async function allLayouts(): Promise<Layout[]> {
  const parts = await loadGameParts<SavePart>("save")
  return [
    SETTINGS,
    SETTINGS_2,
    SETTINGS_1,
    PANEL,
    SCROLLING,
    ...[...parts.values()].flatMap(part => part.layouts),
    LAST_MODE,
    LEADERBOARD,
    LEADERBOARD_1,
  ]
}
