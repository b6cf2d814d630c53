// Puts a board's parts together as the engine's `Device`.
import { Buzzer, LightBulb } from "@devicescript/core"
import { Device } from "../engine/device"
import { Tuning } from "../engine/tuning"
import { DONE, newWorker, startJob } from "../engine/workers"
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
    const dimmer = newWorker()
    device.dim = level =>
      startJob(dimmer, async () => {
        await backlight.intensity.write(level)
        return DONE
      })
  }
  return device
}
