// A small, whole game to copy: collect gems against the clock. See docs/writing-a-game.md.
import { Game, Outcome } from "../../engine/game"
import { axis, Key, repeated } from "../../engine/input"
import { STEPS_PER_SECOND } from "../../engine/loop"
import { clock, mode } from "../../engine/session"
import { play } from "../../engine/sound"
import * as art from "./game.art"
import { start, sync, walk } from "./rules"
import { draw } from "./view"

function secondsLeft(): number {
  return (mode ? 60 : 30) - Math.idiv(clock, STEPS_PER_SECOND)
}

function step(): Outcome | void {
  if (repeated & Key.Pad) if (walk(axis(repeated, Key.Left), axis(repeated, Key.Up))) play(art.GEM_SOUND)
  if (secondsLeft() <= 0) return Outcome.Lost
}

export const game: Game = {
  // Saves are kept under the id, so a copy needs its own.
  id: "template",
  version: 1,
  title: art.TITLE,
  icon: art.ICON,
  help: art.HELP,
  modes: art.MODES,
  realTime: true,
  // The compiler cannot take shorthand for an imported name.
  start: start,
  sync: sync,
  step,
  draw: all => draw(all, secondsLeft()),
}
