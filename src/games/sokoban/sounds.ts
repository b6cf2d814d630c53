import { play } from "../../engine/sound"
import { BUMP_SOUND } from "../../generated/engine"
import { STEP_SOUND } from "../../generated/sokoban"
import { Move } from "./rules"

/** The sounds of assets/sokoban.art follow each other in the order of `Move`. */
export function playMove(result: Move): void {
  play(result ? STEP_SOUND + result - Move.Walked : BUMP_SOUND)
}
