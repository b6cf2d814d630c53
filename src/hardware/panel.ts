// The display driver. The stock ones send only whole frames and lack the settings that modules differ in.
import { GPIOMode } from "@devicescript/core"
import * as ds from "@devicescript/core"
import { FourWireDriver, FourWireOptions } from "@devicescript/drivers"
import { Image, SpiImageFlags } from "@devicescript/graphics"
import { spi } from "@devicescript/spi"
import { HEIGHT, palette, WIDTH } from "../engine/changes"
import { Controller } from "./controllers"
import { pins } from "./pins"

/** How a module differs from the plain one. The bits add up: `Tuning.Bgr + 2 * Tuning.OffsetY`. */
export enum Tuning {
  None = 0,
  /** Red and blue change places. */
  Bgr = 1,
  Inverted = 2,
  /** Half a turn. */
  Turned = 4,
  /** The picture moves one pixel right, up to three times. */
  OffsetX = 8,
  /** The picture moves one pixel down, up to three times. */
  OffsetY = 32,
}

/** The natives under `spi.write` and `spiSendImage`, which would cost a script call each. */
type Natives = typeof ds & {
  spiXfer(bytes: Buffer): Promise<void>
  spiSendImage(image: Image, palette: Buffer, flags: number): Promise<void>
}

const COLUMN_BYTES = HEIGHT / 2
/** Rectangles are put together here, ahead of the frame in the same buffer. */
const WORK_BYTES = WIDTH * COLUMN_BYTES
/** At 1x, a rectangle this high is sent sooner as whole columns, which need no copy. */
const TALL = 40
/** Canvas columns between two polls at 2x: about 12 ms. */
const BAND = 20

const memory = Buffer.alloc(WORK_BYTES * 2)
export const frame: Image = Image.alloc(WIDTH, HEIGHT, 4, memory, WORK_BYTES)
const range = Buffer.alloc(4)
const dc = pins["LCD_DC"]
const cs = pins["LCD_CS"]
let scale = 1
/** Where the canvas starts in the controller's memory. */
let left = 0
let top = 0

async function setRange(command: Buffer, first: number, count: number): Promise<void> {
  const last = first + count - 1
  range[0] = first >> 8
  range[1] = first
  range[2] = last >> 8
  range[3] = last
  dc.setMode(GPIOMode.OutputLow)
  await (ds as Natives).spiXfer(command)
  dc.setMode(GPIOMode.OutputHigh)
  await (ds as Natives).spiXfer(range)
}

async function sendDoubled(
  x: number,
  y: number,
  width: number,
  height: number,
  poll: () => void,
): Promise<void> {
  const stride = (height + 3) & ~3
  // `blitRow` stretches one column. It wants its target as wide as its source, though only a band is written,
  // and it stretches by its last argument over the source's width.
  const work = Image.alloc(WIDTH, height * 2, 4, memory)
  y *= -2
  for (; width > 0; width -= BAND) {
    const columns = Math.min(width, BAND) * 2
    for (let column = 0; column < columns; column += 2) {
      work.blitRow(frame, column, y, x++, WIDTH * 2)
      const at = column * stride
      memory.blitAt(at + stride, memory, at, stride)
    }
    await (ds as Natives).spiSendImage(
      Image.alloc(columns, height * 2, 4, memory),
      palette,
      SpiImageFlags.MODE_565,
    )
    poll()
  }
}

export async function send(
  x: number,
  y: number,
  width: number,
  height: number,
  poll: () => void,
): Promise<void> {
  if (scale === 1)
    if (height >= TALL) {
      y = 0
      height = HEIGHT
    }
  cs.setMode(GPIOMode.OutputLow)
  // Images leave by column, so the controller's columns are the canvas's rows.
  await setRange(hex`2a`, top + y * scale, height * scale)
  await setRange(hex`2b`, left + x * scale, width * scale)
  dc.setMode(GPIOMode.OutputLow)
  await (ds as Natives).spiXfer(hex`2c`)
  dc.setMode(GPIOMode.OutputHigh)
  poll()
  if (scale === 1) {
    const part = Image.alloc(width, height, 4, memory, +(height === HEIGHT) * (WORK_BYTES + x * COLUMN_BYTES))
    // The compiler crashes on a call of `blit` with its arguments written out.
    if (height < HEIGHT)
      part.blit(
        ...([0, 0, width, height, frame, x, y, width, height] as unknown as Parameters<Image["blit"]>),
      )
    await (ds as Natives).spiSendImage(part, palette, SpiImageFlags.MODE_565)
  } else await sendDoubled(x, y, width, height, poll)
  cs.setMode(GPIOMode.OutputHigh)
}

export class Panel extends FourWireDriver<FourWireOptions> {
  /** Leaves the display off, so that the noise in its memory is never seen. */
  async start(controller: Controller, clockHz: number, tuning: Tuning): Promise<void> {
    scale = controller.scale
    spi.configure({ sck: pins["LCD_SCK"], mosi: pins["LCD_MOSI"], hz: clockHz })
    await this.initPins()
    await ds.delay(120)
    await this.sendSeq(hex`01 80 82  11 80 82`) // software reset and sleep-out, each with 130 ms to settle
    await this.sendSeq(controller.setup)
    await this.sendCmd(0x20 + ((tuning >> 1) & 1)) // inversion
    await this.sendCmd(0x36, (tuning & Tuning.Turned ? 0x80 : 0x40) | ((tuning & Tuning.Bgr) << 3)) // memory order

    // The blank frame, sent once high and once low, also clears the margins.
    left = (tuning >> 3) & 3
    top = tuning >> 5
    await send(0, 0, WIDTH, HEIGHT, () => {})
    top += 2 * controller.margin
    await send(0, 0, WIDTH, HEIGHT, () => {})
    top -= controller.margin
  }

  async setAwake(awake: boolean): Promise<void> {
    // Sleep-out then display on; or display off then sleep-in.
    await this.sendSeq(awake ? hex`11 80 82  29 00` : hex`28 00  10 80 82`)
  }
}

export function newPanel(): Panel {
  return new Panel({ dc, cs, reset: pins["LCD_RST"], spi: spi })
}
