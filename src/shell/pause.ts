import { clear, dim, drawBackdrop, paint } from "../engine/canvas"
import { wantBatteryIcon } from "../engine/core/battery-icon"
import { isWarningDue } from "../engine/core/battery"
import { logScreen, Screen } from "../engine/core/log"
import { game } from "../engine/core/open-game"
import { choose, chooseOver, dismiss } from "../engine/menu"
import { HAS_BATTERY } from "../generated/parts"
import { warnOfLowBattery } from "./battery"
import { DISCARD_MENU, DISCARD_TITLE, PAUSE_MENU, PAUSE_TITLE, SHELL_PALETTE } from "./shell.art"

export enum Pause {
  Resume,
  Restart,
  Help,
  Quit,
}

/** The game's own items follow the shell's. */
const FIRST_OPTION = Pause.Quit + 1
/** In a menu that asks, "no" comes first. */
export const YES = 1

export async function showHelp(): Promise<void> {
  logScreen(Screen.Help)
  clear(SHELL_PALETTE)
  const { help } = game
  paint(typeof help === "number" ? help : help())
  await dismiss()
}

export async function confirmDiscard(x?: number): Promise<boolean> {
  logScreen(Screen.Discard)
  const answer = await choose(DISCARD_TITLE, DISCARD_MENU, 0, x)
  return answer === YES
}

async function confirmRestart(): Promise<boolean> {
  drawBackdrop(game.draw)
  dim()
  return await confirmDiscard()
}

async function openOption(index: number): Promise<void> {
  logScreen(Screen.Option)
  await game.chooseOption(index)
}

/** Runs the pause menu over the game, and gives `Resume`, `Restart` or `Quit`. The canvas may hold the game already. */
export async function pauseMenu(isOnCanvas: boolean): Promise<Pause> {
  let item = Pause.Resume
  for (;;) {
    if (HAS_BATTERY) {
      if (isWarningDue) isOnCanvas = false
      await warnOfLowBattery()
    }
    logScreen(Screen.Pause)
    if (isOnCanvas && game.hideHud) game.hideHud()
    else drawBackdrop(game.draw)
    isOnCanvas = false
    const options = game.options?.()
    if (HAS_BATTERY) wantBatteryIcon(true)
    item = await chooseOver(PAUSE_TITLE, options ? PAUSE_MENU + "\n" + options : PAUSE_MENU, item)
    if (HAS_BATTERY) wantBatteryIcon(false)
    if (item >= FIRST_OPTION) await openOption(item - FIRST_OPTION)
    else if (item === Pause.Help) await showHelp()
    else if (item === Pause.Quit) return Pause.Quit
    else if (item !== Pause.Restart) return Pause.Resume
    else if (await confirmRestart()) return Pause.Restart
  }
}
