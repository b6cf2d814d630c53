// The wires to the panel's controller. This runs several times a frame, so it calls natives directly.
import * as ds from "@devicescript/core"
import { delay, GPIOMode } from "@devicescript/core"
import { spi } from "@devicescript/spi"
import { pins } from "./pins"

/** The native under `spi.write`. */
const write = (ds as typeof ds & { spiXfer(bytes: Buffer): Promise<void> }).spiXfer
const setDataLine = pins["LCD_DC"].setMode
const selectPin = pins["LCD_CS"]

const COMMAND = GPIOMode.OutputLow
const DATA = GPIOMode.OutputHigh
const NO_OPERATION = hex`00`
// Images leave by column, so the controller's column range takes our rows, and its row range our columns.
const SET_ROWS = hex`2a`
const SET_COLUMNS = hex`2b`
const WRITE_PIXELS = hex`2c`

const RESET_PULSE_MS = 20
const AFTER_RESET_MS = 140
/** In a table of commands, this bit of a parameter count says that a delay in ms follows the parameters. */
const HAS_DELAY = 0x80
const NOT_SENT = -1

let isSelected = false
// The controller keeps its two ranges, so one that repeats is not sent again.
let sentY = NOT_SENT
let sentHeight = NOT_SENT
let sentX = NOT_SENT
// A range is its first and last pixel, high bytes first. A byte keeps the low 8 bits of what it is given.
const rows = Buffer.alloc(4)
const columns = Buffer.alloc(4)

/** Nothing else keeps a buffer from the garbage collector while it is on the wire. */
const onTheWire: Buffer[] = [undefined]

export async function writeData(bytes: Buffer): Promise<void> {
  onTheWire[0] = bytes
  await write(bytes)
  onTheWire[0] = undefined
}

function select(): void {
  isSelected = true
  selectPin?.setMode(GPIOMode.OutputLow)
}

export async function release(): Promise<void> {
  isSelected = false
  selectPin?.setMode(GPIOMode.OutputHigh)
}

/** Sends a table of commands. Each is its code, its count of parameters, and those. */
export async function sendCommands(table: Buffer): Promise<void> {
  sentY = NOT_SENT
  sentX = NOT_SENT
  let at = 0
  while (at < table.length) {
    const count = table[at + 1]
    const end = at + 2 + (count & ~HAS_DELAY)
    select()
    setDataLine(COMMAND)
    await write(table.slice(at, at + 1))
    setDataLine(DATA)
    if (end > at + 2) await writeData(table.slice(at + 2, end))
    await release()
    at = end
    if (count & HAS_DELAY) {
      await delay(table[at])
      at++
    }
  }
}

export async function startBus(clockHz: number, mode: number): Promise<void> {
  spi.configure({ sck: pins["LCD_SCK"], mosi: pins["LCD_MOSI"], hz: clockHz, mode: mode as 0 | 3 })
  const resetPin = pins["LCD_RST"]
  await release()
  resetPin?.setMode(GPIOMode.OutputHigh)
  if (!selectPin) {
    // The clock takes its resting level at the first transfer. A module that always listens would count that edge.
    setDataLine(COMMAND)
    await write(NO_OPERATION)
  }
  resetPin?.setMode(GPIOMode.OutputLow)
  await delay(RESET_PULSE_MS)
  resetPin?.setMode(GPIOMode.OutputHigh)
  await delay(AFTER_RESET_MS)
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

/** Says where the next columns of pixels go, in the controller's own coordinates. They must follow at once. */
export async function openWindow(x: number, y: number, height: number): Promise<void> {
  if (!isSelected) select()
  setDataLine(COMMAND)
  if (y !== sentY || height !== sentHeight) await sendRows(y, height)
  if (x !== sentX) await sendFirstColumn(x)
  await write(WRITE_PIXELS)
  setDataLine(DATA)
}
