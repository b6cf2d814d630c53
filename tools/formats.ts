// The numbers that the firmware and the tools must agree on. Each becomes a constant of the same name
// in src/generated/formats.ts.

export const CANVAS_WIDTH = 160
export const CANVAS_HEIGHT = 120

/** The length of one step of a game. */
export const STEP_MS = 20
export const STEPS_PER_SECOND = 1000 / STEP_MS

/** A palette is 16 colours of red, green and blue bytes. */
export const PALETTE_BYTES = 48

/** In compressed bytes, a token from here up repeats earlier ones. */
export const REPEAT_TOKEN = 128

/** The kinds of shape in a compact picture, to which the colour is added. */
export const SHAPE_RECTANGLE = 16
export const SHAPE_PLAIN_MASK = 32
export const SHAPE_COMPRESSED = 48
export const SHAPE_TEXT = 64

/** A map's head. Its sheet's id, its columns and its rows take 16 bits each. Each tile's flags follow, then the cells. */
export const MAP_SHEET_AT = 0
export const MAP_COLUMNS_AT = 2
export const MAP_ROWS_AT = 4
export const MAP_TILE_SIZE_AT = 6
export const MAP_TILE_COUNT_AT = 7
export const MAP_FLAGS_AT = 8
/** The flag of the tiles that stop `moveBox`. The art file makes a constant of each other flag. */
export const SOLID = 1

/** In the firmware's font, the characters that a build takes from the wide font follow a glyph for each byte. */
export const FIRST_WIDE_CODE = 256

/** A record opens with three bytes of checksum and one of version. */
export const RECORD_VERSION_AT = 3
export const RECORD_HEADER_BYTES = 4

/** A note is the buzzer's own command (period, duty and length) and the wait until the next, of 16 bits each. */
export const NOTE_BYTES = 8
export const TONE_BYTES = 6
export const NOTE_PERIOD_AT = 0
export const NOTE_DUTY_AT = 2
export const NOTE_LENGTH_AT = 4
export const NOTE_WAIT_AT = 6

/** The countdown before a real-time game resumes: three counts of equal length. */
export const COUNTDOWN_STEPS = 48

/** What a line of the firmware's log can announce, and the numbers that follow. In the firmware, the enum `Screen`. */
export const SCREENS = [
  // These two say that the screen last named, or a game's own that was opened from it, waits for a key.
  "Wait",
  "List", // the cursor's item, and how many there are

  "Welcome",
  "Launcher",
  "GameMenu",
  "NewGame", // the choice of mode, and the game's `setUp`
  "Discard",
  "Play",
  "Pause",
  "Option", // one of the game's own items in the pause menu
  "Help",
  "End",
  "Name", // the cursor's place, and each letter's place in the alphabet
  "Scores",
  "Settings",
  "About",
  "Erase",
  "SelfTest", // the milliseconds that a full frame takes
  "LowBattery",
  "Crash",
] as const
