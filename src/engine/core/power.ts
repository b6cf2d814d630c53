// The screen's brightness, and its sleep when nobody plays.
import { ignoreHeld } from "../../device/contacts"
import { device } from "../../device/device"
import { CAN_DIM } from "../../generated/parts"
import { idleSteps, Key, stepKeys } from "../input"
import { nextFrame, STEPS_PER_SECOND } from "../loop"
import { BRIGHTEST, settings } from "./settings"
import { stopTune } from "./voice"

export const IDLE_LIMIT_STEPS = 120 * STEPS_PER_SECOND

/** The least level above 0, which holds the pin low. At 0 the service lets go of it, and a pull-up lights it. */
const BACKLIGHT_OFF = 1 / 65536

export function applyBrightness(): void {
  // Squared, the steps look even.
  device.dim?.((settings.brightness / BRIGHTEST) ** 2)
}

export async function wakeScreen(): Promise<void> {
  await device.setAwake?.(true)
  applyBrightness()
}

/** Turns the screen off until a press, which does nothing else. The chip's own sleep cannot wake on a button. */
export async function sleepUntilPress(): Promise<void> {
  stopTune()
  // A backlight that only switches takes any level above 0 for on.
  device.dim?.(CAN_DIM ? BACKLIGHT_OFF : 0)
  await device.setAwake?.(false)
  while (idleSteps > 0) {
    await nextFrame()
    stepKeys()
  }
  ignoreHeld(Key.All)
  await wakeScreen()
}
