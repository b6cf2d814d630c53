import { loadGameParts } from "../../project/game-tools.ts"
import type { GameSession, Session } from "./session.ts"

/** What tools/games/NAME/bench.ts exports. */
export interface BenchPart {
  session: Session
}

/** The session of each of `games` that has one. */
export async function loadSessions(games?: string[]): Promise<GameSession[]> {
  const parts = await loadGameParts<BenchPart>("bench", games)
  return [...parts].map(([game, { session }]) => ({ ...session, game }))
}
