// Breakout: joins the rules to the keys, the view and the sound.
import { WIN_SOUND } from "../../engine/engine.art"
import { fillIn } from "../../engine/format"
import { Game, Outcome } from "../../engine/game"
import { held, Key, pressed } from "../../engine/input"
import { saveGame } from "../../engine/saves"
import { mode, score } from "../../engine/session"
import { play } from "../../engine/sound"
import { HAS_CHORD } from "../../generated/features"
import { ballsFlying } from "./balls"
import { Event, NO_EVENTS } from "./events"
import * as art from "./game.art"
import { chooseLevel, eraseReached, loadReached, reachLevel, saveReached } from "./level-menu"
import { Mode } from "./modes"
import { lastPush, Push } from "./paddle"
import { firstLevel, level, lives, startGame, stepRules, syncRules } from "./rules"
import { noteLaunch, takeLaunchBack } from "./take-back"
import { OLD_SAVE_VERSION, SAVE_VERSION } from "./version"
import { draw, showLostBall } from "./view"
import { bricksLeft } from "./wall"

const FIRST_EVENT_SOUND = art.EDGE_SOUND
const LOST_BALL = Event.Dropped | Event.Missed | Event.Lost

function heldPush(): Push {
  const sideways = held & (Key.Left | Key.Right)
  if (sideways === Key.Left) return Push.Left
  return sideways === Key.Right ? Push.Right : Push.None
}

/** The sound of the highest bit. */
function soundOf(events: number): number {
  let sound = FIRST_EVENT_SOUND
  for (let rest = events >> 1; rest > 0; rest >>= 1) sound++
  return sound
}

async function showNextLevel(): Promise<void> {
  play(WIN_SOUND)
  draw(true)
  await saveGame()
  await saveReached()
}

async function step(): Promise<Outcome> {
  const isIdle = ballsFlying === 0 && held === 0 && lastPush === Push.None
  if (isIdle) return Outcome.Playing
  const wantsServe = (pressed & Key.A) !== 0
  if (HAS_CHORD) noteLaunch(wantsServe)
  const events = stepRules(heldPush(), wantsServe)
  if (events === NO_EVENTS) return Outcome.Playing
  if (events & LOST_BALL) showLostBall()
  if (events === Event.Won) return Outcome.Won
  if (events === Event.Lost) return Outcome.Lost
  if (events === Event.NextLevel) await showNextLevel()
  else play(soundOf(events))
  return Outcome.Playing
}

function sync(): void {
  syncRules()
  // Every new level is saved, and a save may be older than the record of levels reached.
  reachLevel()
}

function progress(): string {
  return mode === Mode.Classic
    ? fillIn(art.CLASSIC_PROGRESS, bricksLeft)
    : fillIn(art.ARCADE_PROGRESS, level, lives)
}

function result(): string {
  if (mode === Mode.Classic) return ""
  return fillIn(level > firstLevel ? art.LEVELS_RESULT : art.ONE_LEVEL_RESULT, score, level, firstLevel)
}

export const game: Game = {
  id: "breakout",
  version: SAVE_VERSION,
  olderVersions: [OLD_SAVE_VERSION],
  title: art.TITLE,
  icon: art.ICON,
  help: art.HELP,
  tune: art.TUNE,
  modes: art.MODES,
  realTime: true,
  open: loadReached,
  erase: eraseReached,
  setUp: chooseLevel,
  start: startGame,
  sync,
  step,
  draw: draw,
  progress,
  result,
  takeBack: HAS_CHORD ? takeLaunchBack : undefined,
}
