// 2048: its keys, and how a game is won or lost.
import { drawBackdrop } from "../../engine/canvas"
import { Direction } from "../../engine/direction"
import { BUMP_SOUND, WIN_SOUND } from "../../engine/engine.art"
import { fillIn } from "../../engine/format"
import { Game, Outcome } from "../../engine/game"
import { directionOf, held, Key, pressed } from "../../engine/input"
import { linger } from "../../engine/loop"
import { chooseOver } from "../../engine/menu"
import { saveGame } from "../../engine/saves"
import { clock, score } from "../../engine/session"
import { play } from "../../engine/sound"
import { cutShort, Stage, stage, startAnimation } from "./animation"
import * as art from "./game.art"
import {
  biggestValue,
  canEnd,
  canMove,
  hasMerged,
  isNewWin,
  keepGoing,
  move,
  OLD_SAVE_VERSION,
  SAVE_VERSION,
  startBoard,
  syncBoard,
  undo,
} from "./rules"
import { draw, hideHud } from "./view"

/** The items of `WIN_MENU`. */
enum AfterWinning {
  KeepGoing,
  EndGame,
}

/** For so long after "Keep going", A is taken for the second half of a double tap. */
const DOUBLE_TAP_STEPS = 25

/** Whether the board is known to be neither won nor lost. */
let judged = false

/** After a win, A brings its menu back. It does so when let go, since the press may begin the pause chord. */
let isMenuWanted = false
/** The clock from which A does that. */
let menuAllowedAt = 0

async function offerToEnd(): Promise<Outcome> {
  isMenuWanted = false
  drawBackdrop(draw)
  const choice = await chooseOver(art.WIN_TITLE, art.WIN_MENU)
  if (choice === AfterWinning.EndGame) {
    draw(true)
    return Outcome.Won
  }
  keepGoing()
  menuAllowedAt = clock + DOUBLE_TAP_STEPS
  await saveGame()
  return Outcome.Redraw
}

/** The win is saved unanswered, so after a power-off Continue announces it again. */
async function announceWin(): Promise<Outcome> {
  draw(true)
  play(WIN_SOUND)
  await saveGame()
  await linger()
  return await offerToEnd()
}

function tryMove(direction: Direction): boolean {
  if (!move(direction)) return false
  startAnimation(false)
  play(hasMerged ? art.MERGE_SOUND : art.SLIDE_SOUND)
  return true
}

function tryUndo(): boolean {
  if (!undo()) return false
  startAnimation(true)
  play(art.UNDO_SOUND)
  return true
}

async function step(): Promise<Outcome | void> {
  if (stage !== Stage.Rest) {
    if (pressed === 0) return
    // A press never waits for an animation.
    cutShort()
  }
  if (!judged) {
    if (isNewWin()) return await announceWin()
    if (!canMove()) {
      draw(true)
      return Outcome.Lost
    }
    judged = true
  }
  if (pressed & Key.A) isMenuWanted = canEnd() && clock >= menuAllowedAt
  if (isMenuWanted && (held & Key.A) === 0) return await offerToEnd()
  if ((pressed & (Key.Pad | Key.B)) === 0) return
  const changed = pressed & Key.Pad ? tryMove(directionOf(pressed)) : tryUndo()
  if (!changed) return play(BUMP_SOUND)
  judged = false
  isMenuWanted = false
  return Outcome.Moved
}

function sync(): void {
  judged = false
  isMenuWanted = false
  syncBoard()
}

function progress(): string {
  return fillIn(art.PROGRESS, biggestValue(), score)
}

export const game: Game = {
  id: "2048",
  version: SAVE_VERSION,
  olderVersions: [OLD_SAVE_VERSION],
  title: art.TITLE,
  icon: art.ICON,
  help: art.HELP,
  tune: art.TUNE,
  modes: art.MODES,
  start: startBoard,
  sync,
  step,
  draw: draw,
  hideHud: hideHud,
  progress,
}
