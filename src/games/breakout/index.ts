// Breakout: joins the rules to the keys, the view and the sound.
import { WIN_SOUND } from "../../engine/engine.art"
import { Game, Outcome } from "../../engine/game"
import { held, Key, pressed } from "../../engine/input"
import { saveGame } from "../../engine/saves"
import { play } from "../../engine/sound"
import { ballsFlying } from "./balls"
import { Event, NO_EVENTS } from "./events"
import * as art from "./game.art"
import { lastPush, Push } from "./paddle"
import { startGame, stepRules, syncRules } from "./rules"
import { draw } from "./view"

function heldPush(): Push {
  const sideways = held & (Key.Left | Key.Right)
  if (sideways === Key.Left) return Push.Left
  return sideways === Key.Right ? Push.Right : Push.None
}

function soundOf(events: number): number {
  if (events & Event.Missed) return art.MISS_SOUND
  if (events & Event.Caught) return art.CAPSULE_SOUND
  if (events & Event.Served) return art.SERVE_SOUND
  if (events & Event.Brick) return art.BRICK_SOUND
  if (events & Event.Paddle) return art.PADDLE_SOUND
  return events & Event.Clang ? art.CLANG_SOUND : art.EDGE_SOUND
}

async function showNextLevel(): Promise<void> {
  play(WIN_SOUND)
  draw(true)
  await saveGame()
}

async function step(): Promise<Outcome> {
  const isIdle = ballsFlying === 0 && held === 0 && lastPush === Push.None
  if (isIdle) return Outcome.Playing
  const events = stepRules(heldPush(), (pressed & Key.A) !== 0)
  if (events === NO_EVENTS) return Outcome.Playing
  if (events === Event.Won) return Outcome.Won
  if (events === Event.Lost) return Outcome.Lost
  if (events === Event.NextLevel) await showNextLevel()
  else play(soundOf(events))
  return Outcome.Playing
}

export const game: Game = {
  id: "breakout",
  version: 1,
  title: art.TITLE,
  icon: art.ICON,
  help: art.HELP,
  tune: art.TUNE,
  modes: art.MODES,
  realTime: true,
  start: startGame,
  sync: syncRules,
  step,
  draw: draw,
}
