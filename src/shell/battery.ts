import { clear, paint } from "../engine/canvas"
import { isWarningDue, lockStore } from "../engine/core/battery"
import { linger } from "../engine/loop"
import { dismiss } from "../engine/menu"
import { LOW_BATTERY_PAGE } from "./battery.art"
import { SHELL_PALETTE } from "./shell.art"

/** Tells the player, once, that the battery has run low. Call it when nothing is left to save. */
export async function warnOfLowBattery(): Promise<void> {
  if (!isWarningDue) return
  lockStore()
  clear(SHELL_PALETTE)
  paint(LOW_BATTERY_PAGE)
  await linger()
  await dismiss()
}
