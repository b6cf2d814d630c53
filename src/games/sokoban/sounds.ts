import { play } from "../../engine/sound"
import { BUMP_SOUND } from "../../engine/engine.art"
import { STEP_SOUND } from "./game.art"
import { Move } from "./rules"

/** The sounds of src/games/sokoban/game.art follow each other in the order of `Move`. */
export function playMove(result: Move): void {
  play(result ? STEP_SOUND + result - Move.Walked : BUMP_SOUND)
}
