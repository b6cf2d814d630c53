import { Image } from "@devicescript/graphics"
import { Scroller } from "./scroller"

/** A real display module. The simulator has none. */
export interface TunablePanel {
  /** A sum of `Tuning` values. */
  tuning: number
  /** Applies `tuning`, and clears the panel to its edges. The canvas must be blank. */
  tune: () => Promise<void>
  /** The pixels that `tuning` comes to for `Tuning.OffsetX` or `Tuning.OffsetY`. */
  offsetOf: (part: number) => number
  /** Lights the panel's outermost pixels, which the canvas may not reach. */
  outline: () => Promise<void>
}

/** What the engine needs from a board, or from the simulator. */
export interface Device {
  /** The 160x120 picture in 16 colours. The device makes it, because it knows how it will be sent. */
  canvas: Image
  hasMenuKey: boolean
  /** The `Key` bits of the contacts that are closed now. */
  readKeys: () => number
  /** Shows a rectangle of the canvas, whose top and height are even. */
  send: (x: number, y: number, width: number, height: number) => Promise<void>
  /** Called after the last rectangle of a frame. */
  finish: () => Promise<void>
  panel?: TunablePanel
  /** Only in a build with a game that scrolls, and where the panel can do so sideways. */
  scroller?: Scroller
  setAwake?: (awake: boolean) => Promise<void>
  /** Sends a note to the buzzer. It never returns if none answers. */
  tone?: (note: Buffer) => Promise<void>
  /** Sets the backlight, from 0 to 1, where the board can dim it. */
  dim?: (level: number) => void
  /** The volts of the battery, where the board can measure them. */
  readBattery?: () => number
}

export let device: Device
/** The picture in memory, as a DeviceScript `Image`. What is drawn straight on it needs a `mark`. */
export let canvas: Image

export function useDevice(chosen: Device): void {
  device = chosen
  canvas = chosen.canvas
}
