// The wires to the panel's controller. Its reset and its commands go through the stock driver.
import { delay, OutputPin } from "@devicescript/core"
// The package's index would bring its I2C client too, in every build.
import { FourWireDriver, FourWireOptions } from "@devicescript/drivers/src/stlikedisplay"
import { spi } from "@devicescript/spi"
import { pins } from "./pins"
import { forgetWindow } from "./window"

/** An ST7735 takes no command for this long after a reset. */
const AFTER_RESET_MS = 120
const NO_OPERATION = hex`00 00`

class Bus extends FourWireDriver<FourWireOptions> {
  async resetPanel(): Promise<void> {
    await this.initPins()
    await delay(AFTER_RESET_MS)
  }

  /** Each command is its code, its count of parameters, and those. With 0x80 in the count, a delay in ms follows. */
  async sendCommands(table: Buffer): Promise<void> {
    forgetWindow()
    await this.sendSeq(table)
  }
}

export let bus: Bus

export async function startBus(hz: number, mode: number, cs: OutputPin = pins["LCD_CS"]): Promise<void> {
  spi.configure({ sck: pins["LCD_SCK"], mosi: pins["LCD_MOSI"], hz, mode })
  // The compiler cannot take shorthand for an imported name.
  bus = new Bus({ spi: spi, cs, dc: pins["LCD_DC"], reset: pins["LCD_RST"] })
  await bus.resetPanel()
}

/** For a module with no CS pin, which always listens. */
export async function startBusWithoutSelect(hz: number, mode: number): Promise<void> {
  const nothing = (): void => {}
  await startBus(hz, mode, { setMode: nothing, write: nothing } as unknown as OutputPin)
  // The clock takes its resting level at the first transfer. The module counts that edge, until it is reset.
  await bus.sendCommands(NO_OPERATION)
  await bus.resetPanel()
}
