// A game's own menu: continue, new game, scores and help.
import { paint } from "../engine/canvas"
import { lines } from "../engine/format"
import { Game } from "../engine/game"
import { BACK, choose, page } from "../engine/menu"
import { game, openGame } from "../engine/saves"
import { mode } from "../engine/session"
import { GAME_MENU, ICON_STAND, MODE_TITLE, SHELL_PALETTE } from "./shell.art"
import { confirmDiscard, showHelp } from "./pause"
import { playGame, startGame } from "./play"
import { keepBest, showScores } from "./scores"

enum Item {
  Continue,
  NewGame,
  Scores,
  Help,
}

const MENU_X = 55

function drawPage(): void {
  page(game.title, ICON_STAND, SHELL_PALETTE)
  paint(game.icon, 13, 45)
}

export async function gameMenu(chosen: Game): Promise<void> {
  await chosen.open?.()
  const menu = chosen.menu || GAME_MENU
  let index = 0
  let lastMode = 0
  for (;;) {
    const saved = await openGame(chosen)
    if (saved) lastMode = mode
    drawPage()
    index = await choose("", saved ? menu : menu.slice(menu.indexOf("\n") + 1), index, MENU_X)
    if (index === BACK) return
    const item = index + +!saved
    if (item === Item.Help) await showHelp()
    else if (item === Item.Scores) {
      if (game.showScores) await game.showScores()
      else await showScores(lastMode, -1)
    } else {
      if (item === Item.NewGame) {
        if (lines(game.modes).length > 1) {
          drawPage()
          const picked = await choose(MODE_TITLE, game.modes, lastMode, MENU_X)
          if (picked === BACK) continue
          lastMode = picked
        }
        if (game.setUp) if (!(await game.setUp(lastMode))) continue
        if (saved && !game.isUntouched?.()) {
          drawPage()
          if (!(await confirmDiscard(MENU_X))) continue
        }
        if (saved) await keepBest()
        startGame(lastMode)
      }
      await playGame(item === Item.Continue)
      index = 0
    }
  }
}
