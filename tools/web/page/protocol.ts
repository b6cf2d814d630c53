// What passes from the Node side to the page.
import type { Wiring } from "../../virtual/board.ts"

export const MANIFEST_FILE = "firmware.json"
export const RUNTIME_FILE = "runtime.wasm"
/** Large, and fetched only after a crash. */
export const DEBUG_FILE = "debug.json"
export const EVENTS_PATH = "events"

export interface Manifest {
  /** Changes whenever any of the page's files does. */
  build: string
  liveReload: boolean
  /** How many times slower than the cost model the chip runs. */
  slowdown: number
  /** Absent until a build has succeeded. The bytes are in base64. */
  firmware?: { wiring: Wiring; image: string; config: string }
}

/** The message at EVENTS_PATH, sent on connection and at each change. */
export interface BuildStatus {
  build: string
  building: boolean
  error?: string
}
