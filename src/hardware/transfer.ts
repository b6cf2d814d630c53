// A rectangle's way from the frame to the panel. It runs several times a frame, so it calls natives directly.
import * as ds from "@devicescript/core"
import { GPIOMode } from "@devicescript/core"
import { Image, SpiImageFlags } from "@devicescript/graphics"
import { COLUMN_BYTES, HEIGHT, palette, WIDTH } from "../engine/changes"
import { keepListening, poll } from "../engine/input"
import { holdWorkers, releaseWorkers } from "../engine/workers"
import { pins } from "./pins"

/** The natives under `spi.write` and `spiSendImage`. */
type Natives = typeof ds & {
  spiXfer(bytes: Buffer): Promise<void>
  spiSendImage(image: Image, palette: Buffer, flags: number): Promise<void>
}
const write = (ds as Natives).spiXfer
const writeImage = (ds as Natives).spiSendImage
const newImage = Image.alloc
const setDataLine = pins["LCD_DC"].setMode
const setSelectLine = pins["LCD_CS"].setMode

/** From these heights on, going by whole columns is quicker than copying pixel by pixel. */
const TALL = 48
const TALL_DOUBLED = 14
/** Canvas columns between two polls of the buttons, at 2x and at 1x: about 9 ms. */
const BAND = 16
const PLAIN_BAND = 80
/** Copying this many pixels takes about 3 ms. */
const MANY_PIXELS = 2000
const FRAME_BYTES = WIDTH * COLUMN_BYTES
const WORK_BYTES = (WIDTH * TALL) / 2

/** Room to put a rectangle together, and then the frame. */
let memory: Buffer
let copy: Buffer["blitAt"]
let frame: Image
/** The arguments of `blit`. The compiler crashes on a call with them written out. */
let blitArguments: Parameters<Image["blit"]>
let doubled = false
let tall = TALL
/** Where the canvas starts in the controller's memory. */
let left = 0
let top = 0
// The same less one, since a range names its last pixel.
let lastLeft = 0
let lastTop = 0
const rows = Buffer.alloc(4)
const columns = Buffer.alloc(4)

export function makeFrame(scale: number): Image {
  doubled = scale > 1
  if (doubled) tall = TALL_DOUBLED
  const workBytes = doubled ? FRAME_BYTES : WORK_BYTES
  memory = Buffer.alloc(workBytes + FRAME_BYTES)
  copy = memory.blitAt
  frame = newImage(WIDTH, HEIGHT, 4, memory, workBytes)
  blitArguments = [0, 0, WIDTH * scale, HEIGHT * scale, frame, 0, 0, WIDTH, HEIGHT, false, false]
  return frame
}

export function placeCanvas(x: number, y: number): void {
  left = x
  top = y
  lastLeft = x - 1
  lastTop = y - 1
}

async function sendImage(image: Image): Promise<void> {
  holdWorkers()
  await writeImage(image, palette, SpiImageFlags.MODE_565)
  releaseWorkers()
  poll()
}

async function sendColumns(x: number, width: number): Promise<void> {
  for (const end = x + width; x < end; x += PLAIN_BAND) {
    const count = Math.min(end - x, PLAIN_BAND)
    await sendImage(newImage(count, HEIGHT, 4, memory, WORK_BYTES + x * COLUMN_BYTES))
  }
}

async function sendDoubled(x: number, y: number, width: number, height: number): Promise<void> {
  const stride = (height + 3) & ~3
  const step = stride * 2
  // `blitRow` stretches one column by its last argument over the source's width. It wants its target as wide
  // as its source, though only a band of that is written.
  const stretch = newImage(WIDTH, height * 2, 4, memory).blitRow
  y *= -2
  for (; width > 0; width -= BAND) {
    const count = Math.min(width, BAND) * 2
    // Two columns a pass halve the loop's own cost. A column too many is harmless.
    for (let column = 0, at = 0; column < count; column += 4) {
      stretch(frame, column, y, x, WIDTH * 2)
      stretch(frame, column + 2, y, x + 1, WIDTH * 2)
      copy(at + stride, memory, at, stride)
      at += step
      copy(at + stride, memory, at, stride)
      at += step
      x += 2
    }
    await sendImage(newImage(count, height * 2, 4, memory))
  }
}

export async function send(x: number, y: number, width: number, height: number): Promise<void> {
  let panelWidth = width
  let panelHeight = height
  if (doubled) {
    panelWidth += width
    panelHeight += height
    rows[1] = top + y + y
    rows[3] = lastTop + y + y + panelHeight
    const first = left + x + x
    columns[0] = first >> 8
    columns[1] = first
    columns[2] = (first + panelWidth - 1) >> 8
    columns[3] = first + panelWidth - 1
  } else {
    if (height >= TALL) {
      y = 0
      height = HEIGHT
    }
    rows[1] = top + y
    rows[3] = lastTop + y + height
    columns[1] = left + x
    columns[3] = lastLeft + x + width
  }

  // Images leave by column, so the controller's column range (2a) takes our rows, and its row range (2b) our columns.
  setSelectLine(GPIOMode.OutputLow)
  setDataLine(GPIOMode.OutputLow)
  await write(hex`2a`)
  setDataLine(GPIOMode.OutputHigh)
  await write(rows)
  setDataLine(GPIOMode.OutputLow)
  await write(hex`2b`)
  setDataLine(GPIOMode.OutputHigh)
  await write(columns)
  setDataLine(GPIOMode.OutputLow)
  await write(hex`2c`)
  setDataLine(GPIOMode.OutputHigh)

  if (height < tall) {
    const part = newImage(panelWidth, panelHeight, 4, memory)
    blitArguments[5] = x
    blitArguments[6] = y
    part.blit(...blitArguments)
    if (panelWidth * panelHeight > MANY_PIXELS) keepListening()
    await sendImage(part)
    return
  }
  poll()
  if (doubled) await sendDoubled(x, y, width, height)
  else await sendColumns(x, width)
}

export async function finish(): Promise<void> {
  setSelectLine(GPIOMode.OutputHigh)
}
