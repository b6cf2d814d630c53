// The display driver. The stock ones send only whole frames and lack the settings that modules differ in.
import { delay } from "@devicescript/core"
import { FourWireDriver, FourWireOptions } from "@devicescript/drivers"
import { spi } from "@devicescript/spi"
import { HEIGHT, WIDTH } from "../engine/changes"
import { DisplayModule } from "../engine/device"
import { poll } from "../engine/input"
import { Tuning } from "../engine/tuning"
import { outwaitWrap } from "../engine/wrap"
import { Controller } from "./controllers"
import { pins } from "./pins"
import { finish, placeCanvas, send } from "./transfer"

const INVERSION_OFF = 0x20
const COLUMN_RANGE = 0x2a
const ROW_RANGE = 0x2b
const MEMORY_WRITE = 0x2c
const MEMORY_ORDER = 0x36

const offsetX = (tuning: Tuning): number => Math.idiv(tuning, Tuning.OffsetX) & 3
const offsetY = (tuning: Tuning): number => Math.idiv(tuning, Tuning.OffsetY)

export class Panel extends FourWireDriver<FourWireOptions> implements DisplayModule {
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
    await delay(120)
    await this.sendSeq(hex`01 80 82  11 80 82`) // software reset and sleep-out, each with 130 ms to settle
    await this.sendSeq(this.controller.setup)
  }

  async tune(): Promise<void> {
    const { tuning } = this
    await this.sendCmd(INVERSION_OFF + ((tuning >> 1) & 1))
    await this.sendCmd(MEMORY_ORDER, (tuning & Tuning.Turned ? 0x80 : 0x40) | ((tuning & Tuning.Bgr) << 3))
    const { margin } = this.controller
    const left = offsetX(tuning)
    const top = offsetY(tuning)
    // Sent once high and once low, the blank frame covers the margins too.
    for (let down = 0; down <= 2 * margin; down += 2 * margin || 1) {
      placeCanvas(left, top + down)
      await send(0, 0, WIDTH, HEIGHT)
    }
    await finish()
    placeCanvas(left, top + margin)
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
    const left = offsetX(this.tuning)
    const top = offsetY(this.tuning)
    const right = left + WIDTH * scale - 1
    const bottom = top + HEIGHT * scale + 2 * margin - 1
    await this.fillWhite(left, top, right, top)
    await this.fillWhite(left, bottom, right, bottom)
    await this.fillWhite(left, top, left, bottom)
    await this.fillWhite(right, top, right, bottom)
  }

  async setAwake(awake: boolean): Promise<void> {
    await outwaitWrap(300)
    // Sleep-out then display on; or display off then sleep-in.
    await this.sendSeq(awake ? hex`11 80 82  29 00` : hex`28 00  10 80 82`)
  }
}
