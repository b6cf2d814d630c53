import { Game } from "../engine/game"
import { game2048 } from "./2048"
import { blocks } from "./blocks"
import { breakout } from "./breakout"
import { sliding } from "./sliding"
import { sokoban } from "./sokoban"

/** The launcher's games, in its order. */
export const games: Game[] = [game2048, blocks, breakout, sokoban, sliding]
