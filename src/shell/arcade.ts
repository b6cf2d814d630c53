// From power-on to the launcher.
import * as ds from "@devicescript/core"
import { contacts, startContacts } from "../device/contacts"
import { Device, useDevice } from "../device/device"
import { clear, paint } from "../engine/canvas"
import { cutHeapIntoHoles } from "../engine/core/heap"
import { logScreen, Screen } from "../engine/core/log"
import { wakeScreen } from "../engine/core/power"
import { present } from "../engine/core/present"
import { loadSettings } from "../engine/core/settings"
import { usePalette } from "../engine/draw/colours"
import { usePlainPen } from "../engine/draw/pen"
import { INTERFACE_PALETTE, SELECT_SOUND } from "../engine/engine.art"
import { Key } from "../engine/input"
import { nextKey } from "../engine/menu"
import { play } from "../engine/sound"
import { HAS_SCROLLING } from "../generated/features"
import { launcher } from "./launcher"
import { loadScrolling, loadTuning } from "./panel-record"
import { keyNames, selfTest } from "./self-test"
import { BOOT_LOG, BOOT_SOUND, SHELL_PALETTE, WELCOME } from "./shell.art"

async function startEngine(device: Device): Promise<void> {
  useDevice(device)
  usePalette(INTERFACE_PALETTE)
  usePlainPen()
  cutHeapIntoHoles()
  await loadSettings()
  if (device.panel) {
    await loadTuning()
    if (HAS_SCROLLING) await loadScrolling()
    await device.panel.tune()
  }
  startContacts(device.readKeys)
}

async function showWelcome(): Promise<void> {
  logScreen(Screen.Welcome)
  clear(SHELL_PALETTE)
  paint(WELCOME)
  await present()
  await wakeScreen()
  play(BOOT_SOUND)
}

export async function runArcade(device: Device): Promise<void> {
  console.log(BOOT_LOG + ds._dcfgString("devName"))
  await startEngine(device)
  const heldAtBoot = contacts
  if (heldAtBoot !== 0) console.warn("down at power-on, held or stuck:" + keyNames(heldAtBoot))
  await showWelcome()
  if (heldAtBoot & Key.B) {
    await selfTest()
  } else {
    await nextKey()
    play(SELECT_SOUND)
  }
  await launcher()
}
