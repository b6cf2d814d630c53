import { loadGameParts } from "../../project/game-tools.ts"
import type { Save } from "../../saves/record.ts"

/** What tools/games/NAME/soak.ts exports. */
export interface SoakPart {
  /** A save that is a press or two from what random play would hardly ever reach: a win, or a cleared line. */
  headStart(): Save
}

const parts = await loadGameParts<SoakPart>("soak")

/** By the game's folder. */
export const HEAD_STARTS: Record<string, (() => Save) | undefined> = Object.fromEntries(
  [...parts].map(([game, { headStart }]) => [game, headStart]),
)
