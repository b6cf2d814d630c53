// Facts from the data sheets of the ST7735S, ST7789V, ILI9341 and ILI9342C.
import type { Controller } from "./board.ts"

export interface ControllerFacts {
  /** Its memory, as it is addressed after a reset. */
  columns: number
  rows: number
  /** The rows of its memory where a module straps it for more. */
  mostRows?: number
  /** The fastest clock that modules are known to take. */
  maxClockHz: number
  /** How long it ignores commands after a reset, and after going to sleep or waking. */
  busyMs: number
  /** Modules wire this controller's source lines from right to left. */
  mirrored: boolean
  /** Commands that only tune voltages, gamma and frame rate, with the parameter counts that each takes. */
  tuning: Record<number, number[]>
}

/** The least time from a reset or sleep-in to sleep-out, and from sleep-out to sleep-in. */
export const SLEEP_SETTLE_MS = 120

export const CONTROLLER_FACTS: Record<Controller, ControllerFacts> = {
  st7735: {
    columns: 128,
    rows: 160,
    mostRows: 162,
    maxClockHz: 27e6,
    busyMs: 120,
    mirrored: false,
    // prettier-ignore
    tuning: {
      0x26: [1], 0xb1: [3], 0xb2: [3], 0xb3: [6], 0xb4: [1], 0xc0: [3], 0xc1: [1], 0xc2: [2], 0xc3: [2],
      0xc4: [2], 0xc5: [1], 0xe0: [16], 0xe1: [16],
    },
  },
  st7789: {
    columns: 240,
    rows: 320,
    maxClockHz: 62.5e6,
    busyMs: 5,
    mirrored: false,
    // prettier-ignore
    tuning: {
      0x26: [1], 0xb2: [5], 0xb7: [1], 0xbb: [1], 0xc0: [1], 0xc2: [2], 0xc3: [1], 0xc4: [1], 0xc6: [1],
      0xd0: [2], 0xe0: [14], 0xe1: [14],
    },
  },
  ili9341: {
    columns: 240,
    rows: 320,
    maxClockHz: 40e6,
    busyMs: 5,
    mirrored: true,
    // prettier-ignore
    tuning: {
      0x26: [1], 0xb1: [2], 0xb6: [2, 3, 4], 0xc0: [1], 0xc1: [1], 0xc5: [2], 0xc7: [1], 0xcb: [5], 0xcf: [3],
      0xe0: [15], 0xe1: [15], 0xe8: [3], 0xea: [2], 0xed: [4], 0xf2: [1], 0xf7: [1],
    },
  },
  ili9342: {
    columns: 320,
    rows: 240,
    maxClockHz: 40e6,
    busyMs: 5,
    mirrored: false,
    // Its other settings need the command 0xc8 first, and are not modelled.
    tuning: { 0x26: [1] },
  },
}
