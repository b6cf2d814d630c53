// Puts a board's parts together as a `Device`.
import { Buzzer, LightBulb } from "@devicescript/core"
import { Device } from "../device/device"
import { Tuning } from "../device/tuning"
import { dimmerOf } from "./backlight"
import { release, startBus } from "./bus"
import { startButtons } from "./buttons"
import { toneOf } from "./buzzer"
import { Controller } from "./controllers"
import { Glass, setAwake, startPanel, wholeGlass } from "./panel"
import { pins } from "./pins"
import { makeCanvas, send } from "./transfer"

export interface Board {
  controller: Controller
  clockHz: number
  spiMode?: number
  glass?: Glass
  /** Holds until the owner keeps another in the self-test. */
  tuning: Tuning
  buzzer?: Buzzer
  backlight?: LightBulb
}

export async function startBoard(board: Board): Promise<Device> {
  const { controller, buzzer, backlight } = board
  const glass = board.glass || wholeGlass(controller)
  const canvas = makeCanvas(glass.scale)
  await startBus(board.clockHz, board.spiMode || 0)
  const panel = await startPanel(controller.setup, glass, board.tuning)
  const device: Device = {
    canvas,
    panel,
    // The compiler cannot take shorthand for an imported name.
    send: send,
    finish: release,
    hasMenuKey: pins["BTN_MENU"] !== undefined,
    readKeys: startButtons(),
    setAwake: setAwake,
  }
  if (buzzer) device.tone = toneOf(buzzer)
  if (backlight) device.dim = dimmerOf(backlight)
  return device
}
