// A game's own menu: continue, new game, scores and help.
import { paint } from "../engine/canvas"
import { logScreen, Screen } from "../engine/core/log"
import { game, setOpenGame } from "../engine/core/open-game"
import { lines } from "../engine/format"
import { Game } from "../engine/game"
import { BACK, choose, page } from "../engine/menu"
import { loadGame } from "../engine/saves"
import { mode } from "../engine/session"
import { loadLastMode } from "./last-mode"
import { confirmDiscard, showHelp } from "./pause"
import { playGame, startGame } from "./play"
import { showScores } from "./scores/screen"
import { GAME_MENU, ICON_STAND, MODE_TITLE, SHELL_PALETTE } from "./shell.art"
import { completeSummary, drawSummary, loadSummary } from "./summary"

enum Item {
  Continue,
  NewGame,
  Scores,
  Help,
}

const MENU_X = 55

/** The mode that was played or chosen last, where the cursor and the leaderboard start. */
let lastMode = 0

function drawPage(): void {
  page(game.title, ICON_STAND, SHELL_PALETTE)
  paint(game.icon, 13, 45)
}

/** Without a save there is nothing to continue, and the menu starts at its second item. */
async function chooseItem(hasSave: boolean, cursor: Item): Promise<Item> {
  logScreen(Screen.GameMenu)
  const menu = game.menu || GAME_MENU
  const first = hasSave ? Item.Continue : Item.NewGame
  const items = hasSave ? menu : menu.slice(menu.indexOf("\n") + 1)
  drawPage()
  drawSummary()
  const index = await choose("", items, Math.max(0, cursor - first), MENU_X, completeSummary)
  return index === BACK ? BACK : first + index
}

async function chooseMode(): Promise<boolean> {
  if (lines(game.modes).length === 1) return true
  drawPage()
  const chosen = await choose(MODE_TITLE, game.modes, lastMode, MENU_X)
  if (chosen === BACK) return false
  lastMode = chosen
  return true
}

async function mayReplaceSave(): Promise<boolean> {
  if (game.isUntouched?.()) return true
  drawPage()
  return await confirmDiscard(MENU_X)
}

/** Asks all that a new game needs, and starts it. The result is false if the player backs out. */
async function prepareNewGame(hasSave: boolean): Promise<boolean> {
  logScreen(Screen.NewGame)
  if (!(await chooseMode())) return false
  if (game.setUp) {
    // Its menu may be smaller than the box that is on the page.
    drawPage()
    if (!(await game.setUp(lastMode))) return false
  }
  if (hasSave && !(await mayReplaceSave())) return false
  await startGame(lastMode, hasSave)
  return true
}

export async function gameMenu(chosen: Game): Promise<void> {
  setOpenGame(chosen)
  await game.open?.()
  let item = Item.Continue
  for (;;) {
    const hasSave = await loadGame()
    lastMode = hasSave ? mode : await loadLastMode()
    await loadSummary(lastMode, hasSave)
    item = await chooseItem(hasSave, item)
    if ((item as number) === BACK) return
    if (item === Item.Help) {
      await showHelp()
    } else if (item === Item.Scores) {
      logScreen(Screen.Scores)
      if (game.showScores) await game.showScores()
      else await showScores(lastMode)
    } else if (item === Item.Continue) {
      await playGame(true)
    } else if (await prepareNewGame(hasSave)) {
      await playGame(false)
      item = Item.Continue
    }
  }
}
