// Where the next pixels go. This runs several times a frame, so it calls natives directly.
// Through `FourWireDriver`, the median frame of Breakout's benchmark takes 25 ms in place of 12 (modelled).
import * as ds from "@devicescript/core"
import { GPIOMode } from "@devicescript/core"
import { pins } from "./pins"

/** The native under `spi.write`. */
const write = (ds as typeof ds & { spiXfer(bytes: Buffer): Promise<void> }).spiXfer
const setDataLine = pins["LCD_DC"].setMode
const selectPin = pins["LCD_CS"]

const COMMAND = GPIOMode.OutputLow
const DATA = GPIOMode.OutputHigh
// Images leave by column, so the controller's column range takes our rows, and its row range our columns.
const SET_ROWS = hex`2a`
const SET_COLUMNS = hex`2b`
const WRITE_PIXELS = hex`2c`
const NOT_SENT = -1

let isSelected = false
// The controller keeps its two ranges, so one that repeats is not sent again.
let sentY = NOT_SENT
let sentHeight = NOT_SENT
let sentX = NOT_SENT
// A range is its first and last pixel, high bytes first. A byte keeps the low 8 bits of what it is given.
const rows = Buffer.alloc(4)
const columns = Buffer.alloc(4)

export async function release(): Promise<void> {
  isSelected = false
  selectPin?.setMode(GPIOMode.OutputHigh)
}

/** The driver's commands may change the controller's ranges, and they end its selection. */
export function forgetWindow(): void {
  isSelected = false
  sentY = NOT_SENT
  sentX = NOT_SENT
}

/** Every window reaches as far right as this, since its pixels may stop short. */
export function setLastColumn(x: number): void {
  columns[2] = x >> 8
  columns[3] = x
  sentX = NOT_SENT
}

async function sendRows(y: number, height: number): Promise<void> {
  const lastY = y + height - 1
  rows[0] = y >> 8
  rows[1] = y
  rows[2] = lastY >> 8
  rows[3] = lastY
  sentY = y
  sentHeight = height
  await write(SET_ROWS)
  setDataLine(DATA)
  await write(rows)
  setDataLine(COMMAND)
}

async function sendFirstColumn(x: number): Promise<void> {
  columns[0] = x >> 8
  columns[1] = x
  sentX = x
  await write(SET_COLUMNS)
  setDataLine(DATA)
  await write(columns)
  setDataLine(COMMAND)
}

/** A quick way for a command that leaves the window as it is. */
export async function sendCommand(command: Buffer, parameters?: Buffer): Promise<void> {
  isSelected = true
  selectPin?.setMode(GPIOMode.OutputLow)
  setDataLine(COMMAND)
  await write(command)
  setDataLine(DATA)
  if (parameters) await write(parameters)
}

/** Says where the next columns of pixels go, in the controller's own coordinates. They must follow at once. */
export async function openWindow(x: number, y: number, height: number): Promise<void> {
  if (!isSelected) {
    isSelected = true
    selectPin?.setMode(GPIOMode.OutputLow)
  }
  setDataLine(COMMAND)
  if (y !== sentY || height !== sentHeight) await sendRows(y, height)
  if (x !== sentX) await sendFirstColumn(x)
  await write(WRITE_PIXELS)
  setDataLine(DATA)
}
