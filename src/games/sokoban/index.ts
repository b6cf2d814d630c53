import { loading } from "../../engine/fields"
import { hurryHud } from "../../engine/hud"
import { Game, Outcome } from "../../engine/game"
import { directionOf, Key, pressed, repeated } from "../../engine/input"
import { linger } from "../../engine/loop"
import { BACK, chooseOver } from "../../engine/menu"
import { deleteRecord } from "../../engine/records"
import { saveGame } from "../../engine/saves"
import { score } from "../../engine/session"
import { play } from "../../engine/sound"
import { WIN_SOUND } from "../../engine/engine.art"
import { LEVEL_COUNT } from "../../generated/levels"
import * as art from "./game.art"
import { eraseResults, keepResult } from "./results"
import { level, loose, move, pushes, redo, startLevel, syncRules, undo } from "./rules"
import { chooseLevel, showHistory } from "./select"
import { showSolution } from "./solution"
import { playMove } from "./sounds"
import { draw, showMove } from "./view"

/** The level that a new game or a restart begins. */
let chosen = 0
/** The key, A or B, whose last press changed the position. */
let lastChange = 0

enum Solved {
  Next,
  Again,
  Quit,
}

async function finishLevel(): Promise<Outcome> {
  const solved = level.index
  const isLast = solved === LEVEL_COUNT - 1
  hurryHud()
  draw(false)
  play(WIN_SOUND)
  const beaten = await keepResult(level, score, pushes)
  // From here on, Continue leads to the next level.
  if (isLast) await deleteRecord(game.id)
  else {
    chosen = solved + 1
    startLevel(chosen)
    await saveGame()
  }
  await linger()
  const choice = await chooseOver(
    beaten ? art.RECORD_TITLE : art.SOLVED_TITLE,
    isLast ? art.LAST_SOLVED_MENU : art.SOLVED_MENU,
  )
  if (choice === BACK || choice + +isLast === Solved.Quit) return Outcome.Left
  if (choice + +isLast === Solved.Again) {
    chosen = solved
    startLevel(chosen)
  }
  return Outcome.Redraw
}

async function step(): Promise<Outcome | void> {
  if (!repeated) return
  let changed: number | boolean
  if (repeated & Key.B) {
    changed = undo()
    if (changed) play(art.UNDO_SOUND)
  } else {
    changed = repeated & Key.Pad ? move(directionOf(repeated)) : redo()
    // A held key that has run into a wall does not keep knocking.
    if (changed || pressed) playMove(changed)
  }
  lastChange = changed ? repeated : 0
  if (!changed) return
  showMove(!!(repeated & Key.B))
  return loose ? Outcome.Moved : await finishLevel()
}

export const game: Game = {
  id: "soko",
  version: 1,
  title: art.TITLE,
  icon: art.ICON,
  help: art.HELP,
  modes: art.MODES,
  menu: art.MENU,
  rankings: hex`01`,
  erase: eraseResults,
  showScores: async () => await showHistory(chosen),
  options: () => (level.solutionLength ? art.SHOW_SOLUTION : ""),
  chooseOption: showSolution,
  isUntouched: () => !score,
  setUp: async () => {
    const index = await chooseLevel(chosen)
    if (index !== BACK) chosen = index
    return index !== BACK
  },
  start: () => startLevel(chosen),
  sync: () => {
    syncRules()
    if (loading) chosen = level.index
  },
  step,
  draw: draw,
  takeBack: key => {
    if (key === lastChange && (key === Key.A ? undo() : redo())) showMove(key === Key.A)
  },
}
