// The display driver. The stock ones send only whole frames and lack the settings that modules differ in.
import { delay } from "@devicescript/core"
import { FourWireDriver, FourWireOptions } from "@devicescript/drivers"
import { spi } from "@devicescript/spi"
import { HEIGHT, WIDTH } from "../engine/changes"
import { Controller } from "./controllers"
import { pins } from "./pins"
import { finish, placeCanvas, send } from "./transfer"

/** How a module differs from the plain one. They add up: `Tuning.Bgr + 2 * Tuning.OffsetY`. */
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

const INVERSION_OFF = 0x20
const MEMORY_ORDER = 0x36

export class Panel extends FourWireDriver<FourWireOptions> {
  constructor(private controller: Controller) {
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

  /** Applies a module's settings, and clears the panel to its edges. The frame must be blank. */
  async tune(tuning: Tuning): Promise<void> {
    await this.sendCmd(INVERSION_OFF + ((tuning >> 1) & 1))
    await this.sendCmd(MEMORY_ORDER, (tuning & Tuning.Turned ? 0x80 : 0x40) | ((tuning & Tuning.Bgr) << 3))
    const { margin } = this.controller
    const left = (tuning >> 3) & 3
    const top = tuning >> 5
    // Sent once high and once low, the blank frame covers the margins too.
    for (let down = 0; down <= 2 * margin; down += 2 * margin || 1) {
      placeCanvas(left, top + down)
      await send(0, 0, WIDTH, HEIGHT)
    }
    await finish()
    placeCanvas(left, top + margin)
  }

  async setAwake(awake: boolean): Promise<void> {
    // Sleep-out then display on; or display off then sleep-in.
    await this.sendSeq(awake ? hex`11 80 82  29 00` : hex`28 00  10 80 82`)
  }
}
