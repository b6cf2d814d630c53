// The display driver. The stock ones send only whole screens and lack the settings that modules differ in.
import { delay } from "@devicescript/core"
import { FourWireDriver, FourWireOptions } from "@devicescript/drivers"
import { spi } from "@devicescript/spi"
import { outwaitWrap } from "../device/clock"
import { poll } from "../device/contacts"
import { TunablePanel } from "../device/device"
import { HEIGHT, WIDTH } from "../device/screen"
import { amountOf, Tuning } from "../device/tuning"
import { Controller } from "./controllers"
import { pins } from "./pins"
import { finish, placeCanvas, send } from "./transfer"

const INVERSION_OFF = 0x20
const INVERSION_ON = 0x21
const COLUMN_RANGE = 0x2a
const ROW_RANGE = 0x2b
const MEMORY_WRITE = 0x2c
const MEMORY_ORDER = 0x36

// The bits of MEMORY_ORDER.
const ROWS_REVERSED = 0x80
const COLUMNS_REVERSED = 0x40
const BLUE_FIRST = 0x08

// In the format of controllers.ts. A software reset and each change of sleep get 130 ms to settle.
const RESET_AND_SLEEP_OUT = hex`01 80 82  11 80 82`
const SLEEP_OUT_AND_DISPLAY_ON = hex`11 80 82  29 00`
const DISPLAY_OFF_AND_SLEEP_IN = hex`28 00  10 80 82`
const AFTER_RESET_PIN_MS = 120
const LONGEST_SEQUENCE_MS = 300

export class Panel extends FourWireDriver<FourWireOptions> implements TunablePanel {
  constructor(
    private controller: Controller,
    public tuning: Tuning,
  ) {
    super({ dc: pins["LCD_DC"], cs: pins["LCD_CS"], reset: pins["LCD_RST"], spi: spi })
  }

  /** Leaves the display off, so that the noise in its memory is never seen. */
  async start(clockHz: number): Promise<void> {
    spi.configure({ sck: pins["LCD_SCK"], mosi: pins["LCD_MOSI"], hz: clockHz })
    await this.initPins()
    await delay(AFTER_RESET_PIN_MS)
    await this.sendSeq(RESET_AND_SLEEP_OUT)
    await this.sendSeq(this.controller.setup)
  }

  async tune(): Promise<void> {
    const { tuning } = this
    const direction = tuning & Tuning.Turned ? ROWS_REVERSED : COLUMNS_REVERSED
    const colourOrder = tuning & Tuning.Bgr ? BLUE_FIRST : 0
    await this.sendCmd(tuning & Tuning.Inverted ? INVERSION_ON : INVERSION_OFF)
    await this.sendCmd(MEMORY_ORDER, direction | colourOrder)

    const { margin } = this.controller
    const left = amountOf(Tuning.OffsetX, tuning)
    const top = amountOf(Tuning.OffsetY, tuning)
    // Sent once high and once low, the blank canvas covers the margins too.
    await this.sendCanvasAt(left, top)
    if (margin > 0) await this.sendCanvasAt(left, top + 2 * margin)
    placeCanvas(left, top + margin)
  }

  private async sendCanvasAt(x: number, y: number): Promise<void> {
    placeCanvas(x, y)
    await send(0, 0, WIDTH, HEIGHT)
    await finish()
  }

  /** From one corner to the other, both included. Images leave by column, so the controller's axes are swapped. */
  private async fillWhite(x: number, y: number, lastX: number, lastY: number): Promise<void> {
    const pixels = Buffer.alloc((lastX - x + 1) * (lastY - y + 1) * 2)
    pixels.fillAt(0, pixels.length, 0xff)
    await this.sendCmd(COLUMN_RANGE, 0, y, 0, lastY)
    await this.sendCmd(ROW_RANGE, x >> 8, x, lastX >> 8, lastX)
    await this.cmdPrep(MEMORY_WRITE)
    await spi.write(pixels)
    await this.cmdFinish()
    poll()
  }

  async outline(): Promise<void> {
    const { scale, margin } = this.controller
    const left = amountOf(Tuning.OffsetX, this.tuning)
    const top = amountOf(Tuning.OffsetY, this.tuning)
    const right = left + WIDTH * scale - 1
    const bottom = top + HEIGHT * scale + 2 * margin - 1
    await this.fillWhite(left, top, right, top)
    await this.fillWhite(left, bottom, right, bottom)
    await this.fillWhite(left, top, left, bottom)
    await this.fillWhite(right, top, right, bottom)
  }

  async setAwake(awake: boolean): Promise<void> {
    await outwaitWrap(LONGEST_SEQUENCE_MS)
    await this.sendSeq(awake ? SLEEP_OUT_AND_DISPLAY_ON : DISPLAY_OFF_AND_SLEEP_IN)
  }
}
