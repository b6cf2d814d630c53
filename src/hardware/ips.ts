import { delay, GPIOMode } from "@devicescript/core"
import { pins } from "./pins"

const SETTLE_MS = 1

/** An M5Stack with IPS glass pulls the reset line up harder than the chip pulls it down. Ask before the bus starts. */
export async function hasIpsGlass(): Promise<boolean> {
  const reset = pins["LCD_RST"]
  reset.setMode(GPIOMode.InputPullDown)
  await delay(SETTLE_MS)
  return reset.value === 1
}
