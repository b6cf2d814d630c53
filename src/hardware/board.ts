// Puts a board's parts together as a `Device`.
import { Buzzer, LightBulb } from "@devicescript/core"
import { Device } from "../device/device"
import { Tuning } from "../device/tuning"
import { HAS_BATTERY, HAS_KEY_READER } from "../generated/parts"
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
  /** Without these two, the keys are found by their pins' labels. */
  readKeys?: () => number
  hasMenuKey?: boolean
  readBattery?: () => number
}

function readKeysByLabel(device: Device): void {
  if (device.readKeys) return
  device.hasMenuKey = pins["BTN_MENU"] !== undefined
  device.readKeys = startButtons()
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
    hasMenuKey: board.hasMenuKey,
    readKeys: board.readKeys,
    setAwake: setAwake,
  }
  if (!HAS_KEY_READER) readKeysByLabel(device)
  if (HAS_BATTERY) device.readBattery = board.readBattery
  if (buzzer) device.tone = toneOf(buzzer)
  if (backlight) device.dim = dimmerOf(backlight)
  return device
}
