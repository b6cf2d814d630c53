// The display. The stock drivers for these controllers send only whole screens and lack the settings that modules differ in.
import { spi } from "@devicescript/spi"
import { outwaitWrap } from "../device/clock"
import { poll } from "../device/contacts"
import { TunablePanel } from "../device/device"
import { HEIGHT, WIDTH } from "../device/screen"
import { amountOf, Tuning } from "../device/tuning"
import { bus } from "./bus"
import { placeCanvas, send } from "./transfer"
import { openWindow, release, setLastColumn } from "./window"

/** A module's visible pixels. The build works these out from the board file. */
export interface Glass {
  width: number
  height: number
  /** Pixels of the glass to one of the canvas: 1 or 2. */
  scale: number
  /** The controller's memory order for sending by column, before any tuning. */
  order: number
  /** The offset in pixels for each amount of `Tuning.OffsetX`, and of `Tuning.OffsetY`. */
  offsetsX: Buffer
  offsetsY: Buffer
}

const INVERSION_OFF = 0x20
const INVERSION_ON = 0x21
const MEMORY_ORDER = 0x36
// Bits of the memory order.
export const COLUMNS_REVERSED = 0x40
const LINES_REVERSED = 0x80
const BOTH_REVERSED = 0xc0
const BLUE_FIRST = 0x08

// In the format of `sendCommands`. A software reset and each change of sleep get 130 ms to settle.
const RESET_AND_SLEEP_OUT = hex`01 80 82  11 80 82`
const SLEEP_OUT_AND_DISPLAY_ON = hex`11 80 82  29 00`
const DISPLAY_OFF_AND_SLEEP_IN = hex`28 00  10 80 82`
const LONGEST_TABLE_MS = 300

let glass: Glass

function offsetOf(part: Tuning): number {
  const offsets = part === Tuning.OffsetX ? glass.offsetsX : glass.offsetsY
  return offsets[amountOf(part, panel.tuning)]
}

/** How many of the controller's lines lie under the glass or before it. */
export function linesReached(): number {
  return offsetOf(Tuning.OffsetX) + glass.width
}

/** Whether the canvas's left edge lies at the far end of the controller's memory. */
export function areLinesReversed(): boolean {
  const isTurned = (panel.tuning & Tuning.Turned) !== 0
  return isTurned !== ((glass.order & LINES_REVERSED) !== 0)
}

/** Covers the glass with the blank canvas, as with tiles of which the last ones overlap, then centres the canvas. */
async function clearGlass(): Promise<void> {
  const left = offsetOf(Tuning.OffsetX)
  const top = offsetOf(Tuning.OffsetY)
  const width = WIDTH * glass.scale
  const height = HEIGHT * glass.scale
  const spareX = glass.width - width
  const spareY = glass.height - height
  setLastColumn(left + glass.width - 1)
  for (let x = 0; x < glass.width; x += width) {
    for (let y = 0; y < glass.height; y += height) {
      placeCanvas(left + Math.min(x, spareX), top + Math.min(y, spareY))
      await send(0, 0, WIDTH, HEIGHT)
    }
  }
  await release()
  placeCanvas(left + (spareX >> 1), top + (spareY >> 1))
}

async function tune(): Promise<void> {
  const { tuning } = panel
  let order = glass.order
  if (tuning & Tuning.Turned) order ^= BOTH_REVERSED
  if (tuning & Tuning.Bgr) order |= BLUE_FIRST
  const inversion = tuning & Tuning.Inverted ? INVERSION_ON : INVERSION_OFF
  await bus.sendCommands(Buffer.from([inversion, 0, MEMORY_ORDER, 1, order]))
  await clearGlass()
}

async function fillWhite(x: number, y: number, width: number, height: number): Promise<void> {
  const pixels = Buffer.alloc(width * height * 2)
  pixels.fillAt(0, pixels.length, 0xff)
  await openWindow(offsetOf(Tuning.OffsetX) + x, offsetOf(Tuning.OffsetY) + y, height)
  await spi.write(pixels)
  poll()
}

async function outline(): Promise<void> {
  const { width, height } = glass
  await fillWhite(0, 0, width, 1)
  await fillWhite(0, height - 1, width, 1)
  await fillWhite(0, 0, 1, height)
  await fillWhite(width - 1, 0, 1, height)
  await release()
}

const panel: TunablePanel = { tuning: Tuning.None, tune, outline, offsetOf }

/** The bus must be started. It leaves the display off, so that the noise in its memory is never seen. */
export async function startPanel(setup: Buffer, ofGlass: Glass, tuning: Tuning): Promise<TunablePanel> {
  glass = ofGlass
  panel.tuning = tuning
  await bus.sendCommands(RESET_AND_SLEEP_OUT)
  await bus.sendCommands(setup)
  return panel
}

export async function setAwake(awake: boolean): Promise<void> {
  await outwaitWrap(LONGEST_TABLE_MS)
  await bus.sendCommands(awake ? SLEEP_OUT_AND_DISPLAY_ON : DISPLAY_OFF_AND_SLEEP_IN)
}
