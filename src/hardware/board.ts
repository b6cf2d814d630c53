// Puts a board's parts together as the engine's `Device`.
import { Buzzer, Fiber, LightBulb } from "@devicescript/core"
import { Device } from "../engine/device"
import { Tuning } from "../engine/tuning"
import { startButtons } from "./buttons"
import { toneOf } from "./buzzer"
import { Controller } from "./controllers"
import { Panel } from "./panel"
import { pins } from "./pins"
import { listen } from "./roles"
import { finish, makeFrame, send } from "./transfer"

export interface Board {
  controller: Controller
  clockHz: number
  /** Holds until the owner keeps another in the self-test. */
  tuning: Tuning
  buzzer?: Buzzer
  backlight?: LightBulb
}

export async function startBoard({ controller, clockHz, tuning, buzzer, backlight }: Board): Promise<Device> {
  const frame = makeFrame(controller.scale)
  const panel = new Panel(controller, tuning)
  await panel.start(clockHz)
  const device: Device = {
    frame,
    panel,
    // The compiler cannot take shorthand for an imported name.
    send: send,
    finish: finish,
    hasMenuKey: !!pins["BTN_MENU"],
    readKeys: startButtons(),
    setAwake: panel.setAwake,
  }
  if (buzzer) device.tone = toneOf(buzzer)
  if (backlight) {
    listen(backlight)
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
