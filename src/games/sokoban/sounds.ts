import { BUMP_SOUND } from "../../engine/engine.art"
import { play } from "../../engine/sound"
import * as art from "./game.art"
import { Move } from "./rules"

export function playMove(result: Move): void {
  if (result === Move.Walked) play(art.STEP_SOUND)
  else if (result === Move.Pushed) play(art.PUSH_SOUND)
  else if (result === Move.Caught) play(art.CATCH_SOUND)
  else if (result === Move.Stuck) play(art.STUCK_SOUND)
  else play(BUMP_SOUND)
}
