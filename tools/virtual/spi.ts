// The SPI bus between the chip and the panel, with the ESP32 port's limits.
import type { Chip, Controller, Wiring } from "./board.ts"
import { CONTROLLER_FACTS } from "./controllers.ts"
import { CHUNK_BYTES, processorMs, transactionMs } from "./cost.ts"
import { DeviceFault } from "./fault.ts"
import { to565, type Panel } from "./panel.ts"
import type { Pins } from "./pins.ts"

const MAX_TRANSFER_BYTES = 4096
const SPI_PINS = ["LCD_SCK", "LCD_MOSI"]
const SOURCE_HZ = 80e6
/** The classic ESP32 refuses more than this off its native SPI pins. */
const MAX_MATRIX_HZ = SOURCE_HZ / 3

/** The chip divides its source by a whole number, and takes the nearest result even if that is faster. */
function dividedClock(askedHz: number): number {
  const faster = SOURCE_HZ / Math.max(1, Math.floor(SOURCE_HZ / askedHz))
  const slower = SOURCE_HZ / Math.ceil(SOURCE_HZ / askedHz)
  return faster - askedHz < askedHz - slower ? faster : slower
}

const megahertz = (hertz: number): string => `${+(hertz / 1e6).toFixed(1)} MHz`

/** Why the chip or the panel cannot take this clock, if it cannot. */
export function clockFault(
  chip: Chip,
  pins: Wiring["pins"],
  controller: Controller,
  clockHz: number,
): string | undefined {
  if (clockHz <= 0) return `the chip refuses a clock of ${clockHz} Hz`
  const offNativePins = chip === "esp32" && (pins.LCD_MOSI !== 13 || pins.LCD_SCK !== 14)
  const limit = Math.min(CONTROLLER_FACTS[controller].maxClockHz, offNativePins ? MAX_MATRIX_HZ : Infinity)
  const realHz = dividedClock(clockHz)
  if (realHz <= limit) return undefined
  const rounding = realHz === clockHz ? "" : `, which the chip makes ${megahertz(realHz)},`
  return `${megahertz(clockHz)}${rounding} is over the ${megahertz(limit)} limit`
}

/** A 4-bit image as the VM stores it: by column, the even row in the low nibble. */
export interface ColumnImage {
  width: number
  height: number
  stride: number
  pixels: Uint8Array
}

export class SpiBus {
  bytesSent = 0
  private clockHz = 0
  private settings = ""
  private readonly chunk = new Uint8Array(CHUNK_BYTES)

  constructor(
    private readonly wiring: Wiring,
    private readonly pins: Pins,
    private readonly panel: Panel,
  ) {}

  configure(mosi: number, sck: number, mode: number, clockHz: number): void {
    const { pins, chip, panel } = this.wiring
    if (mosi !== pins.LCD_MOSI || sck !== pins.LCD_SCK)
      throw new DeviceFault(`SPI: set up on GPIO ${mosi} and ${sck}, where the panel is not wired`)
    if (mode !== 0 && mode !== 3) throw new DeviceFault(`SPI: the panel cannot read mode ${mode}`)
    if (!("LCD_CS" in pins) && mode !== 3) throw new DeviceFault("SPI: a module with no CS needs mode 3")
    const fault = clockFault(chip, pins, panel.controller, clockHz)
    if (fault) throw new DeviceFault(`SPI: ${fault}`)
    // The runtime skips a set-up that equals the last, so that does not win back a lost pin.
    const settings = `${mode} ${clockHz}`
    if (settings === this.settings) return
    this.settings = settings
    this.pins.connectToSpi(mosi)
    this.pins.connectToSpi(sck)
    // The cost model takes no credit for a clock that is rounded up.
    this.clockHz = Math.min(clockHz, dividedClock(clockHz))
  }

  /** Sends one transaction and returns the milliseconds that it takes. */
  write(bytes: Uint8Array, nowMs: number): number {
    const { pins } = this
    if (!this.clockHz) throw new DeviceFault("SPI: used before it was set up")
    if (!bytes.length || bytes.length > MAX_TRANSFER_BYTES)
      throw new DeviceFault(`SPI: a transfer of ${bytes.length} bytes`)
    for (const label of SPI_PINS)
      if (!pins.isOnSpi(this.wiring.pins[label]))
        throw new DeviceFault(`${label}: setting its mode took it from the SPI bus`)
    if ("LCD_CS" in this.wiring.pins && pins.driven("LCD_CS") !== false)
      throw new DeviceFault("LCD_CS: bytes were sent while it was not low")
    for (const label of ["LCD_RST", "SD_CS"])
      if (label in this.wiring.pins && !pins.driven(label))
        throw new DeviceFault(`${label}: bytes were sent while it was not high`)
    const isData = pins.driven("LCD_DC")
    if (isData === undefined) throw new DeviceFault("LCD_DC: bytes were sent while it floats")
    this.panel.receive(bytes, isData, nowMs)
    this.bytesSent += bytes.length
    return transactionMs(bytes.length, this.clockHz)
  }

  /** Sends an image by column as RGB565, as the runtime does, and returns the milliseconds that it takes. */
  writeImage({ width, height, stride, pixels }: ColumnImage, palette: Uint8Array, nowMs: number): number {
    const chunkColumns = Math.floor(CHUNK_BYTES / 2 / height)
    if (height & 1 || !chunkColumns)
      throw new DeviceFault(`SPI: an image ${height} pixels high cannot be sent`)
    if (palette.length !== 48) throw new DeviceFault(`SPI: a palette of ${palette.length} bytes, not 48`)
    const colours = Array.from({ length: 16 }, (_, i) =>
      to565(palette[i * 3], palette[i * 3 + 1], palette[i * 3 + 2]),
    )
    let tookMs = processorMs(0, width * height)
    for (let first = 0; first < width; first += chunkColumns) {
      let size = 0
      for (let x = first; x < Math.min(width, first + chunkColumns); x++)
        for (let y = 0; y < height; y++) {
          const colour = colours[(pixels[x * stride + (y >> 1)] >> ((y & 1) * 4)) & 15]
          this.chunk[size++] = colour >> 8
          this.chunk[size++] = colour
        }
      tookMs += this.write(this.chunk.subarray(0, size), nowMs + tookMs)
    }
    return tookMs
  }
}
