// Blockfall: joins the rules to the keys, the view and the sound.
import { loading } from "../../engine/fields"
import { Game, Outcome, Ranking } from "../../engine/game"
import { held, pressed } from "../../engine/input"
import { play } from "../../engine/sound"
import { isClearing } from "./clear"
import { resetControls, stepControls } from "./controls"
import { Event, GAME_OVER, takeEvents } from "./events"
import * as art from "./game.art"
import { chooseLevel, chosenLevel, setChosenLevel } from "./level-menu"
import { Mode } from "./modes"
import { upDrops } from "./options"
import { eraseOptions, loadOptions, optionsMenu } from "./options-menu"
import { takeTurnBack } from "./piece"
import { startGame, syncRules } from "./rules"
import { Feat, feat, firstLevel, level } from "./scoring"
import { showCollapse } from "./stack-view"
import { isRanked, progress, result, wonTitle } from "./summary"
import { draw, showEnd, showLock } from "./view"

async function setUp(newMode: number): Promise<boolean> {
  if (newMode !== Mode.Marathon) return true
  return await chooseLevel()
}

function start(): void {
  startGame(chosenLevel)
  resetControls()
}

function sync(): void {
  syncRules()
  resetControls()
  if (loading) setChosenLevel(firstLevel)
}

function soundOf(events: number, levelledUp: boolean): number {
  if (events & Event.Locked) {
    if (levelledUp) return art.LEVEL_SOUND
    if (feat !== Feat.None) return art.FEAT_SOUND
    if (isClearing) return art.CLEAR_SOUND
    return events & Event.Dropped ? art.DROP_SOUND : art.LOCK_SOUND
  }
  if (events & Event.Held) return art.HOLD_SOUND
  return events & Event.Turned ? art.TURN_SOUND : art.MOVE_SOUND
}

function step(): Outcome {
  const levelBefore = level
  stepControls(pressed, held)
  const events = takeEvents()
  if (events === 0) return Outcome.Playing
  if (events & Event.Locked) showLock()
  if (events & Event.Collapsed) showCollapse()
  else play(soundOf(events, level > levelBefore))
  if (!(events & GAME_OVER)) return Outcome.Playing
  showEnd()
  return events & Event.Won ? Outcome.Won : Outcome.Lost
}

export const game: Game = {
  id: "blocks",
  version: 2,
  olderVersions: [1],
  title: art.TITLE,
  icon: art.ICON,
  help: () => (upDrops ? art.HELP : art.HELP_UP_TURNS),
  tune: art.TUNE,
  modes: art.MODES,
  rankings: [
    Ranking.HighestScore,
    Ranking.ShortestTime,
    Ranking.HighestScore,
    Ranking.HighestScore,
    Ranking.ShortestTime,
  ],
  realTime: true,
  open: loadOptions,
  erase: eraseOptions,
  options: () => art.OPTIONS,
  chooseOption: optionsMenu,
  setUp,
  start,
  sync,
  step,
  draw: draw,
  progress: progress,
  isRanked: isRanked,
  result: result,
  wonTitle: wonTitle,
  takeBack: takeTurnBack,
}
