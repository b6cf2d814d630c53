// 2048: its keys, and how a game is won or lost.
import { drawBackdrop } from "../../engine/canvas"
import { Direction } from "../../engine/direction"
import { BUMP_SOUND, WIN_SOUND } from "../../engine/engine.art"
import { Game, Outcome } from "../../engine/game"
import { directionOf, Key, pressed } from "../../engine/input"
import { linger } from "../../engine/loop"
import { chooseOver } from "../../engine/menu"
import { saveGame } from "../../engine/saves"
import { play } from "../../engine/sound"
import * as art from "./game.art"
import { canMove, justWon, merged, move, redo, startBoard, syncBoard, undo } from "./rules"
import { animate, draw, isAnimating, showBoard, showMove } from "./view"

/** The items of `WIN_MENU`. */
enum AfterWinning {
  KeepGoing,
  EndGame,
}

/** Whether the board is known to be neither won nor lost. */
let judged = false
let justUndid = false

async function announceWin(): Promise<Outcome> {
  draw(true)
  play(WIN_SOUND)
  await saveGame()
  await linger()
  drawBackdrop(draw)
  const choice = await chooseOver(art.WIN_TITLE, art.WIN_MENU)
  if (choice !== AfterWinning.EndGame) return Outcome.Redraw
  draw(true)
  return Outcome.Won
}

function tryMove(direction: Direction): boolean {
  justUndid = false
  if (!move(direction)) {
    if (isAnimating) showBoard()
    return false
  }
  showMove()
  play(merged === 0 ? art.SLIDE_SOUND : art.MERGE_SOUND)
  return true
}

function tryUndo(): boolean {
  justUndid = undo()
  if (!justUndid) return false
  showBoard()
  play(art.UNDO_SOUND)
  return true
}

async function step(): Promise<Outcome | void> {
  if (isAnimating) animate()
  // A press never waits for an animation: it cuts it short.
  if (isAnimating && pressed === 0) return
  if (!judged) {
    if (justWon()) return await announceWin()
    if (!canMove()) {
      draw(true)
      return Outcome.Lost
    }
    judged = true
  }
  if ((pressed & (Key.Pad | Key.B)) === 0) return
  const changed = pressed & Key.Pad ? tryMove(directionOf(pressed)) : tryUndo()
  if (!changed) return play(BUMP_SOUND)
  judged = false
  return Outcome.Moved
}

function sync(): void {
  judged = false
  syncBoard()
}

function takeBack(key: number): void {
  if (key === Key.B && justUndid) redo()
  showBoard()
}

export const game: Game = {
  id: "2048",
  version: 1,
  title: art.TITLE,
  icon: art.ICON,
  help: art.HELP,
  modes: art.MODES,
  start: startBoard,
  sync,
  step,
  draw: draw,
  takeBack,
}
