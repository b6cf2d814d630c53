// Puts a board's parts together as the engine's `Device`.
import { Buzzer, Fiber, LightBulb } from "@devicescript/core"
import { Device } from "../engine/device"
import { startButtons } from "./buttons"
import { toneOf } from "./buzzer"
import { Controller } from "./controllers"
import { frame, newPanel, send, Tuning } from "./panel"
import { pins } from "./pins"

export interface Board {
  controller: Controller
  clockHz: number
  tuning: Tuning
  buzzer?: Buzzer
  backlight?: LightBulb
}

export async function startBoard({ controller, clockHz, tuning, buzzer, backlight }: Board): Promise<Device> {
  const panel = newPanel()
  await panel.start(controller, clockHz, tuning)
  const device: Device = {
    // The compiler cannot take shorthand for an imported name.
    frame: frame,
    send: send,
    hasMenuKey: !!pins["BTN_MENU"],
    readKeys: startButtons(),
    setAwake: panel.setAwake,
  }
  if (buzzer) device.tone = toneOf(buzzer)
  if (backlight) {
    // A write to a service that is absent never returns, so it gets a fiber, and only ever one.
    let dimmer: Fiber
    const write = async (level: number): Promise<void> => {
      await backlight.intensity.write(level)
      dimmer = undefined
    }
    device.dim = level => {
      dimmer?.terminate()
      dimmer = write.start(level)
    }
  }
  return device
}
