// A small, whole platform game. This file joins keys, rules, sound and view.
import { Game, Outcome } from "../../engine/game"
import { axis, held, Key, pressed } from "../../engine/input"
import { play } from "../../engine/sound"
import * as art from "./game.art"
import { advance, Event, lives, startGame, syncGame } from "./rules"
import { drawGame } from "./view"

/** The shell calls this 50 times a second. */
function step(): Outcome {
  const event = advance(axis(held, Key.Left), (pressed & Key.A) !== 0)
  if (event === Event.Jumped) play(art.JUMP_SOUND)
  if (event === Event.Scored) play(art.SCORE_SOUND)
  if (event === Event.Hurt) play(art.HURT_SOUND)
  if (event === Event.Won) return Outcome.Won
  return lives > 0 ? Outcome.Playing : Outcome.Lost
}

export const game: Game = {
  // Saves and scores are kept under the id, so each game needs its own and never changes it.
  id: "template-p",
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
