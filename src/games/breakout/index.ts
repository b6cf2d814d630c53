import { Game, Outcome } from "../../engine/game"
import { held, Key, pressed } from "../../engine/input"
import { saveGame } from "../../engine/saves"
import { clock } from "../../engine/session"
import { play } from "../../engine/sound"
import * as art from "./game.art"
import { WIN_SOUND } from "../../engine/engine.art"
import { awaitServe, Event, flying, heldSteps, startGame, stepRules, syncRules } from "./rules"
import { draw } from "./view"

/** The clock at the last serve. */
let servedAt = -1
/** A serve this recent can be the first half of the pause chord. */
const FRESH_SERVE_STEPS = 16

function soundOf(events: number): number {
  if (events & Event.Missed) return art.MISS_SOUND
  if (events & Event.Caught) return art.CAPSULE_SOUND
  if (events & Event.Served) return art.SERVE_SOUND
  if (events & Event.Brick) return art.BRICK_SOUND
  if (events & Event.Paddle) return art.PADDLE_SOUND
  return events & Event.Clang ? art.CLANG_SOUND : art.WALL_SOUND
}

async function step(): Promise<Outcome | void> {
  if (!(flying | held | heldSteps)) return
  const events = stepRules(((held >> 3) & 1) - ((held >> 2) & 1), pressed & Key.A)
  if (!events) return
  if (events >= Event.Won) return events === Event.Won ? Outcome.Won : Outcome.Lost
  if (events === Event.NextLevel) {
    play(WIN_SOUND)
    draw(true)
    await saveGame()
    return
  }
  if (events & Event.Served) servedAt = clock
  play(soundOf(events))
}

export const game: Game = {
  id: "breakout",
  version: 1,
  title: art.TITLE,
  icon: art.ICON,
  help: art.HELP,
  modes: art.MODES,
  realTime: true,
  start: startGame,
  sync: syncRules,
  step,
  draw: draw,
  takeBack: key => {
    if (key === Key.A && servedAt >= 0 && clock >= servedAt && clock - servedAt < FRESH_SERVE_STEPS)
      awaitServe()
    servedAt = -1
  },
}
