// From power-on to the launcher.
import * as ds from "@devicescript/core"
import { clear, paint, startCanvas } from "../engine/canvas"
import { present } from "../engine/changes"
import { Device, useDevice } from "../engine/device"
import { cutHeapIntoHoles } from "../engine/heap"
import { contacts, Key, startInput } from "../engine/input"
import { nextKey } from "../engine/menu"
import { wake } from "../engine/power"
import { loadSettings } from "../engine/settings"
import { play } from "../engine/sound"
import { loadTuning } from "../engine/tuning"
import { SELECT_SOUND } from "../engine/engine.art"
import { BOOT_LOG, BOOT_SOUND, SHELL_PALETTE, WELCOME } from "./shell.art"
import { launcher } from "./launcher"
import { keyNames, selfTest } from "./self-test"

export async function runArcade(device: Device): Promise<void> {
  console.log(BOOT_LOG + ds._dcfgString("devName"))
  useDevice(device)
  startCanvas()
  cutHeapIntoHoles()
  await loadSettings()
  if (device.panel) {
    await loadTuning()
    await device.panel.tune()
  }
  startInput(device.readKeys)
  const heldAtBoot = contacts
  if (heldAtBoot) console.warn("down at power-on, held or stuck:" + keyNames(heldAtBoot))

  clear(SHELL_PALETTE)
  paint(WELCOME)
  await present()
  await wake()
  play(BOOT_SOUND)
  if (heldAtBoot & Key.B) await selfTest()
  else {
    await nextKey()
    play(SELECT_SOUND)
  }
  await launcher()
}
