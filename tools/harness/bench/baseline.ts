import type { Sources } from "../../compile/compiler.ts"

const GAMES_MODULE = "src/generated/games.ts"

const WRAPPER = `
import { Outcome } from "../engine/game"

function redrawEverything(game: Game): void {
  const { step, draw } = game
  let moved = false
  if (!game.realTime)
    game.step = async () => {
      const outcome = (await step()) as Outcome
      if (outcome === Outcome.Moved) moved = true
      return outcome
    }
  game.draw = all => {
    if (all || moved || game.realTime) draw(true)
    moved = false
  }
}
games.forEach(redrawEverything)
`

/** The baseline: the whole screen drawn and sent on every frame of a real-time game, and on every move of another. */
export function redrawEverything(sources: Sources): void {
  sources.set(GAMES_MODULE, sources.get(GAMES_MODULE) + WRAPPER)
}
