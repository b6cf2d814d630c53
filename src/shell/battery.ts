import { clear, paint } from "../engine/canvas"
import { isWarningDue, keepSaving, lockStore } from "../engine/core/battery"
import { logScreen, Screen } from "../engine/core/log"
import { linger } from "../engine/loop"
import { choose } from "../engine/menu"
import { LOW_BATTERY_MENU, LOW_BATTERY_PAGE } from "./battery.art"
import { SHELL_PALETTE } from "./shell.art"

/** The items of `LOW_BATTERY_MENU`. */
enum Answer {
  StopSaving,
  KeepSaving,
}

/** Tells the player, once, that the battery has run low. Call it when nothing is left to save. */
export async function warnOfLowBattery(): Promise<void> {
  if (!isWarningDue) return
  logScreen(Screen.LowBattery)
  lockStore()
  clear(SHELL_PALETTE)
  paint(LOW_BATTERY_PAGE)
  await linger()
  const answer = await choose("", LOW_BATTERY_MENU)
  if (answer === Answer.KeepSaving) keepSaving()
}
