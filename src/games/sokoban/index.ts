// Sokoban: its keys, and what follows a solved level.
import { Colour, fill, text } from "../../engine/canvas"
import { WIDTH } from "../../engine/changes"
import { WIN_SOUND } from "../../engine/engine.art"
import { loading } from "../../engine/fields"
import { fillIn } from "../../engine/format"
import { Game, Outcome, Ranking } from "../../engine/game"
import { hurryHud } from "../../engine/hud"
import { directionOf, Key, pressed, repeated } from "../../engine/input"
import { linger } from "../../engine/loop"
import { BACK, chooseOver } from "../../engine/menu"
import { deleteRecord } from "../../engine/records"
import { saveGame } from "../../engine/saves"
import { score } from "../../engine/session"
import { play } from "../../engine/sound"
import { PACK_LABELS } from "../../generated/content-levels"
import { HAS_SOLUTIONS } from "../../generated/features"
import * as art from "./game.art"
import { drawLabel, packName } from "./label"
import { isPaged } from "./layout"
import { isAtPar, levelTotal, packOf, packStart, packTitleAt } from "./level"
import { lookAround } from "./look"
import { keepResult } from "./results"
import { showResults } from "./results-screen"
import { level, loose, move, Move, pushes, redo, startLevel, syncRules, undo } from "./rules"
import { chooseLevel } from "./select"
import { showSolution } from "./solution"
import { playMove } from "./sounds"
import { countMore, countWin, eraseAll, isCounted, loadTally, solvedCounts } from "./tally"
import { draw, hideHud, showMove, showUndo } from "./view"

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

/** Names the pack that the next level opens, in place of the HUD. */
function announcePack(): void {
  fill(0, 0, WIDTH, 14, Colour.Slate)
  text(art.NEXT_PACK, 4, 3, Colour.White)
  drawLabel(PACK_LABELS, packTitleAt(packOf(chosen)), 34, 3, Colour.Gold)
}

async function askWhatNext(title: string, isLast: boolean): Promise<AfterSolving> {
  let items = isLast ? art.LAST_SOLVED_MENU : art.SOLVED_MENU
  if (!isLast && chosen === packStart(packOf(chosen))) {
    announcePack()
    items = art.PACK_SOLVED_MENU
  }
  const item = await chooseOver(title, items)
  if (item === BACK) return AfterSolving.Quit
  const firstItem = isLast ? AfterSolving.Again : AfterSolving.Next
  return firstItem + item
}

async function finishLevel(): Promise<Outcome> {
  const solved = level.index
  const isLast = solved === levelTotal - 1
  hurryHud()
  draw(false)
  play(WIN_SOUND)
  await countWin(level)
  const isNewBest = await keepResult(level, score, pushes)
  const praise = isNewBest ? art.RECORD_TITLE : art.SOLVED_TITLE
  const title = isAtPar(level, pushes) ? fillIn(art.AT_PAR_TITLE, praise) : praise
  // From here on, Continue leads to the next level.
  if (isLast) {
    await deleteRecord(game.id)
  } else {
    goToLevel(solved + 1)
    await saveGame()
  }
  await linger()
  const choice = await askWhatNext(title, isLast)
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

function options(): string {
  if (!HAS_SOLUTIONS || level.solutionLength === 0) return isPaged ? art.LOOK_AROUND : ""
  return isPaged ? art.LOOK_AROUND + "\n" + art.SHOW_SOLUTION : art.SHOW_SOLUTION
}

async function chooseOption(index: number): Promise<void> {
  if (isPaged && index === 0) await lookAround()
  else if (HAS_SOLUTIONS) await showSolution()
}

async function bestResult(): Promise<string | undefined> {
  await countMore()
  if (!isCounted()) return undefined
  let solved = 0
  for (const count of solvedCounts) solved += count
  return solved > 0 ? fillIn(art.LEVELS_SOLVED, solved, levelTotal) : ""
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
  open: loadTally,
  erase: eraseAll,
  showScores: async () => await showResults(chosen),
  options,
  chooseOption,
  bestResult,
  progress: () => fillIn(art.PROGRESS, packName(packOf(level.index)), level.number),
  isUntouched: () => score === 0,
  setUp,
  start: () => startLevel(chosen),
  sync,
  step,
  draw: draw,
  hideHud: hideHud,
}
