import { Align, clear, Colour, fill, paint, text } from "../engine/canvas"
import { wantBatteryIcon } from "../engine/core/battery-icon"
import { logScreen, Screen } from "../engine/core/log"
import { settings } from "../engine/core/settings"
import { BACK, pick } from "../engine/menu"
import { games } from "../generated/games"
import { HAS_BATTERY } from "../generated/parts"
import { warnOfLowBattery } from "./battery"
import { showCrash } from "./crash"
import { gameMenu } from "./game-menu"
import { settingsMenu } from "./settings-menu"
import * as art from "./shell.art"

const COLUMNS = 3
const CELLS_A_PAGE = 2 * COLUMNS
const CELL_WIDTH = 52
const CELL_HEIGHT = 46
const LEFT = 2
const TOP = 15

/** It is kept here, since `pick` does not say where it stood when the player pressed B. */
let cursor = 0

/** The games come first, then the settings. */
function drawCell(index: number, slot: number, selected: boolean): void {
  const x = LEFT + (slot % COLUMNS) * CELL_WIDTH
  const y = TOP + Math.idiv(slot, COLUMNS) * (CELL_HEIGHT + 1)
  fill(x, y, CELL_WIDTH, CELL_HEIGHT, Colour.Night)
  if (index > games.length) return
  if (selected) {
    cursor = index
    paint(art.CELL_CURSOR, x, y)
  }
  const entry = games[index] || { icon: art.SETTINGS_ICON, title: art.SETTINGS_TITLE }
  paint(entry.icon, x + 11, y + 3)
  text(entry.title, x + CELL_WIDTH / 2, y + 35, selected ? Colour.White : Colour.Grey, Align.Centre)
}

async function open(index: number): Promise<void> {
  const game = games[index]
  try {
    if (game) await gameMenu(game)
    else await settingsMenu()
  } catch (error) {
    await showCrash(game?.title || art.SETTINGS_TITLE, error)
  }
}

export async function launcher(): Promise<void> {
  const cellCount = games.length + 1
  for (let i = 0; i < games.length; i++) {
    if (games[i].id === settings.lastGame) cursor = i
  }
  for (;;) {
    if (HAS_BATTERY) await warnOfLowBattery()
    logScreen(Screen.Launcher)
    clear(art.SHELL_PALETTE)
    paint(art.LAUNCHER)
    if (cellCount > CELLS_A_PAGE) text(art.MORE_GAMES, 150, 3, Colour.Grey, Align.Right)
    if (HAS_BATTERY) wantBatteryIcon(true)
    const chosen = await pick(cellCount, CELLS_A_PAGE, COLUMNS, cursor, drawCell)
    if (HAS_BATTERY) {
      wantBatteryIcon(false)
      await warnOfLowBattery()
    }
    if (chosen !== BACK) await open(chosen)
  }
}
