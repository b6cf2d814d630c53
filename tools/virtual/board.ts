// What a handheld is made of, as plain data that Node and the page share.
import { wiredKeys, type Key, type KeyWiring } from "./keys.ts"
import type { ScrollWay } from "./scrolling.ts"

export { KEYS, type Key } from "./keys.ts"

export const CONTROLLERS = ["st7735", "st7789", "ili9341", "ili9342"] as const
export type Controller = (typeof CONTROLLERS)[number]

export type Chip = "esp32" | "esp32c3" | "esp32s3"

/** The display module as it was made and mounted, whatever the firmware believes about it. */
export interface PanelModule {
  controller: Controller
  /** Its colour filter runs blue, green, red. */
  bgr?: boolean
  /** Its glass shows a negative until inversion is switched on, as IPS glass does. */
  inverted?: boolean
  /** Its reset line has a pull-up if its glass is IPS, and none otherwise. */
  resetTellsIps?: boolean
  /** It is mounted half a turn from the usual way. */
  turned?: boolean
  /** Its glass is wired from right to left. */
  mirrored?: boolean
  scrolling?: ScrollWay
  /** How the controller's memory lies under the picture. glass.ts has the defaults of this and what follows. */
  memory?: "portrait" | "landscape"
  width?: number
  height?: number
  /** Memory that the glass leaves unused to the picture's left and above it. */
  offsetX?: number
  offsetY?: number
  clockHz?: number
  spiMode?: number
}

/** A divider from a lithium cell to an ADC pin. Pins are given by label. */
export interface BatteryDivider {
  pin: string
  /** The cell's volts over the pin's. */
  ratio: number
  /** The divider is connected only while this pin is high. */
  enable?: string
}

export interface Wiring {
  id: string
  name: string
  chip: Chip
  /** GPIO numbers by label. */
  pins: Record<string, number>
  /** Labels of buttons that have a pull-up resistor on the board. */
  pullUps: string[]
  panel: PanelModule
  keys: KeyWiring
  /** The clock of the I2C bus, if there is one. */
  i2cKHz?: number
  battery?: BatteryDivider
}

export function hasKey(wiring: Wiring, key: Key): boolean {
  return wiredKeys(wiring.keys).includes(key)
}
