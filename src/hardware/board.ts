// Puts a board's parts together as a `Device`.
import { Buzzer, LightBulb } from "@devicescript/core"
import { Device } from "../device/device"
import { Tuning } from "../device/tuning"
import { dimmerOf } from "./backlight"
import { startButtons } from "./buttons"
import { toneOf } from "./buzzer"
import { Controller } from "./controllers"
import { Panel } from "./panel"
import { pins } from "./pins"
import { finish, makeCanvas, send } from "./transfer"

export interface Board {
  controller: Controller
  clockHz: number
  /** Holds until the owner keeps another in the self-test. */
  tuning: Tuning
  buzzer?: Buzzer
  backlight?: LightBulb
}

export async function startBoard({ controller, clockHz, tuning, buzzer, backlight }: Board): Promise<Device> {
  const canvas = makeCanvas(controller.scale)
  const panel = new Panel(controller, tuning)
  await panel.start(clockHz)
  const device: Device = {
    canvas,
    panel,
    // The compiler cannot take shorthand for an imported name.
    send: send,
    finish: finish,
    hasMenuKey: pins["BTN_MENU"] !== undefined,
    readKeys: startButtons(),
    setAwake: panel.setAwake,
  }
  if (buzzer) device.tone = toneOf(buzzer)
  if (backlight) device.dim = dimmerOf(backlight)
  return device
}
