// Sokoban: its keys, and what follows a solved level.
import { WIN_SOUND } from "../../engine/engine.art"
import { loading } from "../../engine/fields"
import { Game, Outcome, Ranking } from "../../engine/game"
import { hurryHud } from "../../engine/hud"
import { directionOf, Key, pressed, repeated } from "../../engine/input"
import { linger } from "../../engine/loop"
import { BACK, chooseOver } from "../../engine/menu"
import { deleteRecord } from "../../engine/records"
import { saveGame } from "../../engine/saves"
import { score } from "../../engine/session"
import { play } from "../../engine/sound"
import { LEVEL_COUNT } from "../../generated/levels"
import * as art from "./game.art"
import { eraseResults, keepResult } from "./results"
import { showResults } from "./results-screen"
import { level, loose, move, Move, pushes, redo, startLevel, syncRules, undo } from "./rules"
import { chooseLevel } from "./select"
import { showSolution } from "./solution"
import { playMove } from "./sounds"
import { draw, showMove, showUndo } from "./view"

/** The items of `SOLVED_MENU`. `LAST_SOLVED_MENU` lacks the first. */
enum AfterSolving {
  Next,
  Again,
  Quit,
}

const NO_KEYS = 0

/** The level that a new game or a restart begins. */
let chosen = 0

function goToLevel(index: number): void {
  chosen = index
  startLevel(index)
}

async function askWhatNext(isNewBest: boolean, isLast: boolean): Promise<AfterSolving> {
  const title = isNewBest ? art.RECORD_TITLE : art.SOLVED_TITLE
  const item = await chooseOver(title, isLast ? art.LAST_SOLVED_MENU : art.SOLVED_MENU)
  if (item === BACK) return AfterSolving.Quit
  const firstItem = isLast ? AfterSolving.Again : AfterSolving.Next
  return firstItem + item
}

async function finishLevel(): Promise<Outcome> {
  const solved = level.index
  const isLast = solved === LEVEL_COUNT - 1
  hurryHud()
  draw(false)
  play(WIN_SOUND)
  const isNewBest = await keepResult(level, score, pushes)
  // From here on, Continue leads to the next level.
  if (isLast) {
    await deleteRecord(game.id)
  } else {
    goToLevel(solved + 1)
    await saveGame()
  }
  await linger()
  const choice = await askWhatNext(isNewBest, isLast)
  if (choice === AfterSolving.Quit) return Outcome.Left
  if (choice === AfterSolving.Again) {
    goToLevel(solved)
    await saveGame()
  }
  return Outcome.Redraw
}

function tryUndo(): boolean {
  if (!undo()) return false
  play(art.UNDO_SOUND)
  showUndo()
  return true
}

/** The D-pad makes a new move, and A redoes one. */
function tryMove(): boolean {
  const result = repeated & Key.Pad ? move(directionOf(repeated)) : redo()
  const moved = result !== Move.Blocked
  // A held key that has run into a wall does not keep knocking.
  if (moved || pressed !== NO_KEYS) playMove(result)
  if (moved) showMove()
  return moved
}

async function step(): Promise<Outcome | void> {
  if (repeated === NO_KEYS) return
  const changed = repeated & Key.B ? tryUndo() : tryMove()
  if (!changed) return
  if (loose === 0) return await finishLevel()
  return Outcome.Moved
}

async function setUp(): Promise<boolean> {
  const index = await chooseLevel(chosen)
  if (index === BACK) return false
  chosen = index
  return true
}

function sync(): void {
  syncRules()
  if (loading) chosen = level.index
}

export const game: Game = {
  id: "soko",
  version: 1,
  title: art.TITLE,
  icon: art.ICON,
  help: art.HELP,
  tune: art.TUNE,
  modes: art.MODES,
  menu: art.MENU,
  rankings: [Ranking.FewestMoves],
  erase: eraseResults,
  showScores: async () => await showResults(chosen),
  options: () => (level.solutionLength > 0 ? art.SHOW_SOLUTION : ""),
  chooseOption: showSolution,
  isUntouched: () => score === 0,
  setUp,
  start: () => startLevel(chosen),
  sync,
  step,
  draw: draw,
}
