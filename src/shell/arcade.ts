// Power-on, the welcome screen and the launcher.
import { Align, clear, Colour, fill, paint, startCanvas, text } from "../engine/canvas"
import { present } from "../engine/changes"
import { Device, useDevice } from "../engine/device"
import { cutHeapIntoHoles } from "../engine/heap"
import { startInput } from "../engine/input"
import { BACK, nextKey, pick } from "../engine/menu"
import { wake } from "../engine/power"
import { loadSettings } from "../engine/settings"
import { play } from "../engine/sound"
import { games } from "../games"
import { SELECT_SOUND } from "../generated/engine"
import {
  BOOT_SOUND,
  CELL_CURSOR,
  LAUNCHER,
  SETTINGS_ICON,
  SETTINGS_TITLE,
  SHELL_PALETTE,
  WELCOME,
} from "../generated/shell"
import { gameMenu } from "./game-menu"
import { settingsMenu } from "./settings-menu"

const COLUMNS = 3
const CELL_WIDTH = 52
const CELL_HEIGHT = 46

/** The games come first, then the settings. */
function drawCell(index: number, slot: number, selected: boolean): void {
  const x = 2 + (slot % COLUMNS) * CELL_WIDTH
  const y = 15 + +(slot >= COLUMNS) * (CELL_HEIGHT + 1)
  fill(x, y, CELL_WIDTH, CELL_HEIGHT, Colour.Night)
  if (index > games.length) return
  if (selected) paint(CELL_CURSOR, x, y)
  const entry = games[index] || { icon: SETTINGS_ICON, title: SETTINGS_TITLE }
  paint(entry.icon, x + 11, y + 3)
  text(entry.title, x + CELL_WIDTH / 2, y + 35, Colour.Grey - +selected, Align.Centre)
}

export async function runArcade(device: Device): Promise<void> {
  useDevice(device)
  startCanvas()
  startInput(device.readKeys)
  cutHeapIntoHoles()
  await loadSettings()
  clear(SHELL_PALETTE)
  paint(WELCOME)
  await present()
  await wake()
  play(BOOT_SOUND)
  await nextKey()
  play(SELECT_SOUND)

  let index = 0
  for (;;) {
    clear(SHELL_PALETTE)
    paint(LAUNCHER)
    const picked = await pick(games.length + 1, 2 * COLUMNS, COLUMNS, index, drawCell)
    if (picked === BACK) continue
    index = picked
    if (games[index]) await gameMenu(games[index])
    else await settingsMenu()
  }
}
