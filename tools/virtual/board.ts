// What a handheld is made of, as plain data that Node and the page share.

export const KEYS = ["up", "down", "left", "right", "a", "b", "menu"] as const
export type Key = (typeof KEYS)[number]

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
  /** It is mounted half a turn from the usual way. */
  turned?: boolean
  /** Its glass is wired from right to left. */
  mirrored?: boolean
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

export interface Wiring {
  id: string
  name: string
  chip: Chip
  /** GPIO numbers by label. */
  pins: Record<string, number>
  /** Labels of buttons that have a pull-up resistor on the board. */
  pullUps: string[]
  panel: PanelModule
}

export function hasKey(wiring: Wiring, key: Key): boolean {
  return key !== "menu" || "BTN_MENU" in wiring.pins
}
