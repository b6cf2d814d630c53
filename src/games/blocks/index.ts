import { Align, Colour, fill, text } from "../../engine/canvas"
import { loading } from "../../engine/fields"
import { Game, Outcome } from "../../engine/game"
import { held, pressed } from "../../engine/input"
import { BACK, page, pick } from "../../engine/menu"
import { play } from "../../engine/sound"
import * as art from "./game.art"
import { MENU_HINTS } from "../../engine/engine.art"
import { resetControls, stepControls } from "./controls"
import { Event, fullRows, startGame, syncRules, takeEvents, takeTurnBack } from "./rules"
import { FASTEST_LEVEL, feat, firstLevel, level, Mode } from "./scoring"
import { draw, showCollapse, showEnd, showLock } from "./view"

/** The level that a new game or a restart begins at. */
let chosenLevel = 1

function drawLevel(index: number, _slot: number, selected: boolean): void {
  const x = 11 + (index % 5) * 28
  const y = 27 + Math.idiv(index, 5) * 24
  fill(x, y, 25, 21, selected ? Colour.Gold : Colour.Slate)
  text(index + 1, x + 12, y + 7, selected ? Colour.Night : Colour.White, Align.Centre)
}

async function setUp(mode: number): Promise<boolean> {
  if (mode !== Mode.Marathon) return true
  page(art.LEVEL_TITLE, MENU_HINTS)
  const index = await pick(FASTEST_LEVEL, FASTEST_LEVEL, 5, chosenLevel - 1, drawLevel)
  if (index !== BACK) chosenLevel = index + 1
  return index !== BACK
}

function soundOf(events: number, levelledUp: boolean): number {
  if (events & Event.Locked) {
    if (levelledUp) return art.LEVEL_SOUND
    if (feat) return art.FEAT_SOUND
    if (fullRows) return art.CLEAR_SOUND
    return events & Event.Dropped ? art.DROP_SOUND : art.LOCK_SOUND
  }
  if (events & Event.Held) return art.HOLD_SOUND
  return events & Event.Turned ? art.TURN_SOUND : art.MOVE_SOUND
}

function step(): Outcome | void {
  const levelBefore = level
  stepControls(pressed, held)
  const events = takeEvents()
  if (!events) return
  if (events & Event.Locked) showLock()
  if (events & Event.Collapsed) showCollapse()
  else play(soundOf(events, level > levelBefore))
  if (events < Event.Won) return
  showEnd()
  return events & Event.Won ? Outcome.Won : Outcome.Lost
}

export const game: Game = {
  id: "blocks",
  version: 1,
  title: art.TITLE,
  icon: art.ICON,
  help: art.HELP,
  modes: art.MODES,
  rankings: hex`00 02 00`,
  realTime: true,
  setUp,
  start: () => {
    startGame(chosenLevel)
    resetControls()
  },
  sync: () => {
    syncRules()
    resetControls()
    if (loading) chosenLevel = firstLevel
  },
  step,
  draw: draw,
  takeBack: takeTurnBack,
}
