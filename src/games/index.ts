import { Game } from "../engine/game"
import { game2048 } from "./2048"

/** The launcher's games, in its order. */
export const games: Game[] = [game2048]
