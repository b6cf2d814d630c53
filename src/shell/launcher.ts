import { Align, clear, Colour, fill, paint, text } from "../engine/canvas"
import { BACK, pick } from "../engine/menu"
import { games } from "../generated/games"
import { CELL_CURSOR, LAUNCHER, MORE_GAMES, SETTINGS_ICON, SETTINGS_TITLE, SHELL_PALETTE } from "./shell.art"
import { showCrash } from "./crash"
import { gameMenu } from "./game-menu"
import { settingsMenu } from "./settings-menu"

const COLUMNS = 3
const CELL_WIDTH = 52
const CELL_HEIGHT = 46

let cursor = 0

/** The games come first, then the settings. */
function drawCell(index: number, slot: number, selected: boolean): void {
  const x = 2 + (slot % COLUMNS) * CELL_WIDTH
  const y = 15 + +(slot >= COLUMNS) * (CELL_HEIGHT + 1)
  fill(x, y, CELL_WIDTH, CELL_HEIGHT, Colour.Night)
  if (index > games.length) return
  if (selected) {
    cursor = index
    paint(CELL_CURSOR, x, y)
  }
  const entry = games[index] || { icon: SETTINGS_ICON, title: SETTINGS_TITLE }
  paint(entry.icon, x + 11, y + 3)
  text(entry.title, x + CELL_WIDTH / 2, y + 35, Colour.Grey - +selected, Align.Centre)
}

export async function launcher(): Promise<void> {
  for (;;) {
    clear(SHELL_PALETTE)
    paint(LAUNCHER)
    // More than five games go on to a second page.
    if (games.length >= 2 * COLUMNS) text(MORE_GAMES, 150, 3, Colour.Grey, Align.Right)
    if ((await pick(games.length + 1, 2 * COLUMNS, COLUMNS, cursor, drawCell)) === BACK) continue
    const game = games[cursor]
    try {
      if (game) await gameMenu(game)
      else await settingsMenu()
    } catch (error) {
      await showCrash(game?.title || SETTINGS_TITLE, error)
    }
  }
}
