import { drawBackdrop } from "../../engine/canvas"
import { Game, Outcome } from "../../engine/game"
import { directionOf, Key, pressed } from "../../engine/input"
import { linger } from "../../engine/loop"
import { chooseOver } from "../../engine/menu"
import { saveGame } from "../../engine/saves"
import { play } from "../../engine/sound"
import * as art from "./game.art"
import { BUMP_SOUND, WIN_SOUND } from "../../engine/engine.art"
import { canMove, justWon, merged, move, redo, startBoard, syncBoard, undo } from "./rules"
import { age, animate, draw, REST, showBoard, showMove } from "./view"

/** Whether the board is known to be neither won nor lost. */
let judged = false
let justUndid = false

async function announceWin(): Promise<Outcome> {
  draw(true)
  play(WIN_SOUND)
  await saveGame()
  await linger()
  drawBackdrop(draw)
  if ((await chooseOver(art.WIN_TITLE, art.WIN_MENU)) <= 0) return Outcome.Redraw
  draw(true)
  return Outcome.Won
}

async function step(): Promise<Outcome | void> {
  if (age < REST) {
    animate()
    // A press never waits for an animation: it cuts it short.
    if (age < REST && !pressed) return
  }
  if (!judged) {
    if (justWon()) return await announceWin()
    if (!canMove()) {
      draw(true)
      return Outcome.Lost
    }
    judged = true
  }
  if (!pressed) return
  let sound = BUMP_SOUND
  if (pressed & Key.Pad) {
    if (move(directionOf(pressed))) {
      showMove()
      sound = merged ? art.MERGE_SOUND : art.SLIDE_SOUND
    } else if (age < REST) showBoard()
  } else if (pressed & Key.B) {
    if (undo()) {
      showBoard()
      sound = art.UNDO_SOUND
    }
  } else return
  play(sound)
  justUndid = sound === art.UNDO_SOUND
  judged = sound === BUMP_SOUND
  return +!judged * Outcome.Moved
}

export const game: Game = {
  id: "2048",
  version: 1,
  title: art.TITLE,
  icon: art.ICON,
  help: art.HELP,
  modes: art.MODES,
  start: startBoard,
  sync: () => {
    judged = false
    syncBoard()
  },
  step,
  draw: draw,
  takeBack: key => {
    if (key === Key.B && justUndid) redo()
    showBoard()
  },
}
