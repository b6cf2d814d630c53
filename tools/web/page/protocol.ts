// What passes from the Node side to the page.
import type { GameNames } from "../../saves/naming.ts"
import type { Chip, Wiring } from "../../virtual/board.ts"

/** Bytes by relative path. */
export type PageFiles = Map<string, Uint8Array>

export const jsonBytes = (value: unknown): Uint8Array => new TextEncoder().encode(JSON.stringify(value))

export const INDEX_FILE = "index.html"
export const LICENCES_FILE = "licences.txt"
export const MANIFEST_FILE = "firmware.json"
export const RUNTIME_FILE = "runtime.wasm"
/** Large, and fetched only after a crash. */
export const DEBUG_FILE = "debug.json"
export const EVENTS_PATH = "events"

/** esptool-js, fetched only to talk to a board. */
export const ESPTOOL_FILE = "esptool.js"
/** The worker that packs the user's files, and what it asks for when a file needs it. */
export const PACKER_FILE = "packer.js"
export const HEIC_FILE = "libheif.js"
export const FONT_FILE = "font.txt"
export const WIDE_FILE = "fusion-pixel.woff2"
export const OFFERS_FILE = "install/boards.json"
export const boardFile = (id: string): string => `install/boards/${id}.json`
export const chipFile = (chip: Chip): string => `install/runtimes/${chip}.bin`
/** What a language's firmware is among a page's files: its tag, or nothing for the manifest's own. */
export type Variant = string | undefined
/** Where another language has its BUILD_FILE, DEBUG_FILE, OFFERS_FILE and each `boardFile`. */
export const inLanguage = (path: string, variant: Variant): string => (variant ? `${variant}/${path}` : path)
/** The `BoardBuild` that the page plays in another language. */
export const BUILD_FILE = "build.json"
/** The page's own text, as pairs of English and translation. */
export const wordsFile = (language: string): string => `catalogues/${language}.json`
/** The status with which `play` says, in the body, why it could not make a file. */
export const EXPLAINED = 424

/** A row of OFFERS_FILE. */
export interface Offer {
  wiring: Wiring
  /** How its bootloader is started by hand, if not in the usual way. */
  bootloader?: string
  /** Why the page cannot install on this board. */
  missing?: string
}

/** What a `boardFile` holds, in base64. */
export interface BoardBuild {
  image: string
  config: string
}

export interface Manifest {
  /** Changes whenever any of the page's files does. */
  build: string
  /** The page's other files, but for those that it installs from. */
  files: string[]
  liveReload: boolean
  /** Share saved it, so its content may be in no project. */
  isCopy?: true
  /** How many times slower than the cost model the chip runs. */
  slowdown: number
  games: GameNames[]
  /** Those that the page can be in. The first is that of `firmware`. */
  languages: string[]
  /** The first was asked for, and so comes before the browser's. */
  isLanguageStated: boolean
  /** Absent until a build has succeeded. The bytes are in base64. */
  firmware?: { wiring: Wiring; image: string; config: string }
}

/** The message at EVENTS_PATH, sent on connection and at each change. */
export interface BuildStatus {
  build: string
  building: boolean
  error?: string
}
