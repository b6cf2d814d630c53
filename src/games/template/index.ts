// A small, whole game: collect gems against the clock. This file joins keys, rules, sound and view.
import { Game, Outcome } from "../../engine/game"
import { axis, Key, repeated } from "../../engine/input"
import { play } from "../../engine/sound"
import * as art from "./game.art"
import { collectGem, secondsLeft, startGame, syncGame, walk } from "./rules"
import { drawGame } from "./view"

/** The shell calls this 50 times a second. */
function step(): Outcome {
  const across = axis(repeated, Key.Left)
  const down = axis(repeated, Key.Up)
  walk(across, down)
  if (collectGem()) play(art.GEM_SOUND)
  return secondsLeft() > 0 ? Outcome.Playing : Outcome.Lost
}

export const game: Game = {
  // Saves and scores are kept under the id, so each game needs its own and never changes it.
  id: "template",
  version: 1,
  title: art.TITLE,
  icon: art.ICON,
  help: art.HELP,
  modes: art.MODES,
  realTime: true,
  start: startGame,
  sync: syncGame,
  step,
  draw: drawGame,
}
