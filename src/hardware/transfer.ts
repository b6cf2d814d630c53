// A rectangle's way from the canvas to the panel, as it is or doubled.
import * as ds from "@devicescript/core"
import { Image, SpiImageFlags } from "@devicescript/graphics"
import { keepListening, poll } from "../device/contacts"
import { COLUMN_BYTES, HEIGHT, palette, PIXEL_BITS, WIDTH } from "../device/screen"
import { holdWorkers, releaseWorkers } from "../device/workers"
import { openWindow } from "./window"

type Natives = typeof ds & { spiSendImage(image: Image, palette: Buffer, flags: number): Promise<void> }
const writeImage = (ds as Natives).spiSendImage
const newImage = Image.alloc

/** From these heights on, going by columns is quicker than copying pixel by pixel. */
const TALL = 18
const TALL_DOUBLED = 14
/** Canvas columns of full height between two polls of the buttons: about 9 ms. */
const BAND = 64
const BAND_DOUBLED = 16
/** Copying this many pixels takes about 3 ms. */
const MANY_PIXELS = 2000
const CANVAS_BYTES = WIDTH * COLUMN_BYTES
const WORK_BYTES = BAND * COLUMN_BYTES
/** The places of the source's corner among the arguments of `blit`. */
const SOURCE_X = 5
const SOURCE_Y = 6

/** Room to put a rectangle together, and then the canvas. */
let memory: Buffer
let copyBytes: Buffer["blitAt"]
let canvas: Image
/** They are kept in a list because the compiler crashes on a plain call. */
let blitArguments: Parameters<Image["blit"]>
export let scale: number
/** A rectangle of this height or more goes by `sendTall`. */
let tall: number
let sendTall: typeof send
/** Where the canvas starts in the controller's memory. */
export let left = 0
export let top = 0

function makeCanvas(workBytes: number): Image {
  memory = Buffer.alloc(workBytes + CANVAS_BYTES)
  canvas = newImage(WIDTH, HEIGHT, 4, memory, workBytes)
  blitArguments = [0, 0, WIDTH * scale, HEIGHT * scale, canvas, 0, 0, WIDTH, HEIGHT, false, false]
  return canvas
}

/** The canvas of a panel that shows it as it is. */
export function plainCanvas(): Image {
  scale = 1
  tall = TALL
  sendTall = sendColumns
  return makeCanvas(WORK_BYTES)
}

/** The canvas of a panel that shows it at twice the size. */
export function doubledCanvas(): Image {
  scale = 2
  tall = TALL_DOUBLED
  sendTall = sendDoubledColumns
  makeCanvas(CANVAS_BYTES)
  copyBytes = memory.blitAt
  return canvas
}

export function placeCanvas(x: number, y: number): void {
  left = x
  top = y
}

async function sendImage(image: Image): Promise<void> {
  holdWorkers()
  await writeImage(image, palette, SpiImageFlags.MODE_565)
  releaseWorkers()
  poll()
}

/**
 * Copies each column's part as an image of one bit a pixel, which the VM draws a byte at a time. A column takes
 * as long as `blit` does for 15 pixels.
 */
async function sendColumns(x: number, y: number, width: number, height: number): Promise<void> {
  await openWindow(left + x, top + y, height)
  poll()
  const canvasBits = newImage(WIDTH, HEIGHT * PIXEL_BITS, 1, memory, WORK_BYTES)
  // A column of an image takes a whole number of 32-bit words.
  const columnBits = (height * PIXEL_BITS + 31) & ~31
  const end = x + width
  for (; x < end; x += BAND) {
    const count = Math.min(end - x, BAND)
    let start = 0
    // Whole columns need no copy, since the canvas is stored by column.
    if (height === HEIGHT) start = WORK_BYTES + x * COLUMN_BYTES
    else newImage(count, columnBits, 1, memory).drawImage(canvasBits, -x, -y * PIXEL_BITS)
    await sendImage(newImage(count, height, 4, memory, start))
  }
}

/** Stretches each column to twice its height, and repeats it. */
async function sendDoubledColumns(x: number, y: number, width: number, height: number): Promise<void> {
  await openWindow(left + x * 2, top + y * 2, height * 2)
  poll()
  // A column of an image takes a whole number of 32-bit words.
  const stride = (height + 3) & ~3
  const twoStrides = stride * 2
  // `blitRow` stretches one column by its last argument over the source's width. It wants its target as wide
  // as its source, though only a band of that is written.
  const stretch = newImage(WIDTH, height * 2, 4, memory).blitRow
  const canvasTop = y * -2
  const band = height > HEIGHT / 2 ? BAND_DOUBLED : 2 * BAND_DOUBLED
  const end = x + width
  while (x < end) {
    const count = Math.min(end - x, band) * 2
    // Two columns a pass halve the loop's own cost. A column too many is harmless.
    for (let column = 0, at = 0; column < count; column += 4) {
      stretch(canvas, column, canvasTop, x, WIDTH * 2)
      stretch(canvas, column + 2, canvasTop, x + 1, WIDTH * 2)
      copyBytes(at + stride, memory, at, stride)
      at += twoStrides
      copyBytes(at + stride, memory, at, stride)
      at += twoStrides
      x += 2
    }
    await sendImage(newImage(count, height * 2, 4, memory))
  }
}

export async function send(x: number, y: number, width: number, height: number): Promise<void> {
  if (height >= tall) {
    await sendTall(x, y, width, height)
    return
  }
  const panelWidth = width * scale
  const panelHeight = height * scale
  const part = newImage(panelWidth, panelHeight, 4, memory)
  blitArguments[SOURCE_X] = x
  blitArguments[SOURCE_Y] = y
  part.blit(...blitArguments)
  if (panelWidth * panelHeight > MANY_PIXELS) keepListening()
  await openWindow(left + x * scale, top + y * scale, panelHeight)
  await sendImage(part)
}
