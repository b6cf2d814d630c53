// Tells the controller where the next pixels go. It runs several times a frame, so it calls natives directly.
import * as ds from "@devicescript/core"
import { GPIOMode } from "@devicescript/core"
import { pins } from "./pins"

/** The native under `spi.write`. */
const write = (ds as typeof ds & { spiXfer(bytes: Buffer): Promise<void> }).spiXfer
const setDataLine = pins["LCD_DC"].setMode
const setSelectLine = pins["LCD_CS"].setMode

// Images leave by column, so the controller's column range takes our rows, and its row range our columns.
const SET_ROWS = hex`2a`
const SET_COLUMNS = hex`2b`
const WRITE_PIXELS = hex`2c`
const COMMAND = GPIOMode.OutputLow
const DATA = GPIOMode.OutputHigh

// A range is its first and its last pixel, high byte first. No panel has more than 255 rows.
const rows = Buffer.alloc(4)
const columns = Buffer.alloc(4)

/** In the controller's pixels. The pixels must follow at once. */
export async function openWindow(x: number, y: number, width: number, height: number): Promise<void> {
  const lastX = x + width - 1
  rows[1] = y
  rows[3] = y + height - 1
  columns[0] = x >> 8
  columns[1] = x
  columns[2] = lastX >> 8
  columns[3] = lastX

  setSelectLine(GPIOMode.OutputLow)
  setDataLine(COMMAND)
  await write(SET_ROWS)
  setDataLine(DATA)
  await write(rows)
  setDataLine(COMMAND)
  await write(SET_COLUMNS)
  setDataLine(DATA)
  await write(columns)
  setDataLine(COMMAND)
  await write(WRITE_PIXELS)
  setDataLine(DATA)
}

export function releaseBus(): void {
  setSelectLine(GPIOMode.OutputHigh)
}
