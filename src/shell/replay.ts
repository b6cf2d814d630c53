// Takes back the first press of the pause chord in a real-time game that has no `takeBack`. The game goes back to
// before the press and plays the same steps without it, so whatever else they brought happens again.
import { game } from "../engine/core/open-game"
import { Outcome } from "../engine/game"
import { held, keepListening, Key, pressed, setHeld } from "../engine/input"
import { rewindGame, takeSnapshot } from "../engine/saves"
import { tickClock } from "../engine/session"
import { firstKey } from "./chord"

let snapshot: Buffer
/** The D-pad in each step since the snapshot. */
let padSteps: number[]

function isNeeded(): boolean {
  return firstKey !== 0 && !game.takeBack
}

/** Call it before each step. */
export function recordStep(): void {
  if (!isNeeded()) return
  if (pressed !== 0) {
    snapshot = takeSnapshot()
    padSteps = []
  }
  padSteps.push(held & Key.Pad)
}

/** Call it at the pause. Gives `Playing`, unless the game ends without the press. */
export async function replayIfNeeded(): Promise<Outcome> {
  if (!isNeeded()) return Outcome.Playing
  rewindGame(snapshot)
  let ending = Outcome.Playing
  for (const keys of padSteps) {
    setHeld(keys)
    tickClock()
    const outcome = await game.step()
    keepListening()
    if (outcome === Outcome.Won || outcome === Outcome.Lost || outcome === Outcome.Left) {
      ending = outcome
      break
    }
  }
  game.draw(true)
  return ending
}
