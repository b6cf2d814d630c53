// Puts a board's parts together as a `Device`, for an entry written by hand. A generated one names its parts itself.
import { Buzzer, LightBulb } from "@devicescript/core"
import { Device } from "../device/device"
import { HEIGHT, WIDTH } from "../device/screen"
import { Tuning } from "../device/tuning"
import { dimmerOf } from "./backlight"
import { startBus, startBusWithoutSelect } from "./bus"
import { startButtons } from "./buttons"
import { toneOf } from "./buzzer"
import { Controller } from "./controllers"
import { COLUMNS_REVERSED, Glass, setAwake, startPanel } from "./panel"
import { pins } from "./pins"
import { doubledCanvas, plainCanvas, send } from "./transfer"
import { release } from "./window"

const SMALL_OFFSETS = hex`00 01 02 03`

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

/** A glass that covers the controller's whole memory. */
function wholeGlass({ scale, margin }: Controller): Glass {
  const height = HEIGHT * scale + 2 * margin
  const order = COLUMNS_REVERSED
  return { width: WIDTH * scale, height, scale, order, offsetsX: SMALL_OFFSETS, offsetsY: SMALL_OFFSETS }
}

export async function startBoard(board: Board): Promise<Device> {
  const { controller, buzzer, backlight, readKeys } = board
  const glass = board.glass || wholeGlass(controller)
  const canvas = glass.scale === 1 ? plainCanvas() : doubledCanvas()
  const start = pins["LCD_CS"] ? startBus : startBusWithoutSelect
  await start(board.clockHz, board.spiMode || 0)
  return {
    canvas,
    panel: await startPanel(controller.setup, glass, board.tuning),
    // The compiler cannot take shorthand for an imported name.
    send: send,
    finish: release,
    setAwake: setAwake,
    hasMenuKey: readKeys ? board.hasMenuKey : pins["BTN_MENU"] !== undefined,
    readKeys: readKeys || startButtons(),
    readBattery: board.readBattery,
    tone: buzzer && toneOf(buzzer),
    dim: backlight && dimmerOf(backlight),
  }
}
