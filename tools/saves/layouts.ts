// The layouts of the engine's and the shell's records. A game's own are in tools/games/NAME/save.ts.
import { STEP_MS } from "../formats.ts"
import { flag, group, integer, list, type Field, type Values } from "./fields.ts"
import { encode, type Layout, type Save } from "./record.ts"

const name = (about: string): Field<number> => integer(30, about)
const oldName = (about: string): Field<number> => integer(25, about)
const clock = integer(25, `the time played, in ${STEP_MS} ms steps`)

const randomState: Field<number> = {
  bits: "16 + 16",
  about: "the random generator's state, high half first",
  write(bits, state = 0) {
    bits.write(state >> 16, 16)
    bits.write(state, 16)
  },
  read: bits => (bits.read(16) << 16) | bits.read(16),
}

/** What the shell puts ahead of a game's own fields. */
export const SESSION_FIELDS = {
  mode: integer(4, "the mode"),
  score: integer(25, "points, or moves"),
  best: integer(25, "the best score"),
  clock,
  random: randomState,
}

export type Session = Values<typeof SESSION_FIELDS>

/** The session of a game that has just begun, with `chosen` over it. */
export function newSession(chosen: Partial<Session> = {}): Session {
  const { mode = 0, score = 0, best = score, clock = 1, random = 1 } = chosen
  return { mode, score, best, clock, random }
}

export const SETTINGS_1 = {
  title: "Settings",
  key: "settings",
  version: 1,
  fields: {
    sound: flag("sound is on"),
    brightness: integer(2, "the brightness", 1),
    name: oldName("the last name entered"),
  },
} satisfies Layout

export const SETTINGS_2 = {
  ...SETTINGS_1,
  version: 2,
  fields: {
    brightness: SETTINGS_1.fields.brightness,
    name: SETTINGS_1.fields.name,
    effectsVolume: integer(2, "the volume of effects, 0 for off"),
    musicVolume: integer(2, "the volume of music, 0 for off"),
    idLength: integer(4, "the length of what follows"),
    padding: integer(5, "zeros, up to a whole byte"),
    lastGame: list("idLength", integer(8, "the id of the game that was played last")),
  },
} satisfies Layout

export const SETTINGS = {
  ...SETTINGS_2,
  version: 3,
  // The longer name takes up the bits that were padding.
  fields: {
    brightness: SETTINGS_2.fields.brightness,
    name: name("the last name entered"),
    effectsVolume: SETTINGS_2.fields.effectsVolume,
    musicVolume: SETTINGS_2.fields.musicVolume,
    idLength: SETTINGS_2.fields.idLength,
    lastGame: SETTINGS_2.fields.lastGame,
  },
} satisfies Layout

export const PANEL = {
  title: "Display corrections",
  key: "panel",
  version: 1,
  fields: {
    chipId: list(8, integer(8, "the id of the only chip on which the record counts")),
    bgr: flag("red and blue change places"),
    inverted: flag("colours are inverted"),
    turned: flag("the picture is turned by half a turn"),
    offsetX: integer(2, "pixels to the right"),
    offsetY: integer(2, "pixels down"),
  },
} satisfies Layout

export const SCROLLING = {
  title: "Scrolling corrections",
  key: "panel.scroll",
  version: 1,
  fields: {
    chipId: PANEL.fields.chipId,
    way: integer(2, "0 normal, 1 reversed, 2 off"),
    hasSpareLines: flag("an ST7735 has 162 lines"),
  },
} satisfies Layout

/** These records belong to the handheld, not to the player. */
export const isCorrection = (key: string): boolean => key === PANEL.key || key === SCROLLING.key

export const LAST_MODE = {
  title: "Last mode",
  key: { about: "a game's id followed by `#`", pattern: /^[\w-]+#$/ },
  version: 1,
  fields: { mode: integer(4, "the mode of the game that ended last; the first mode has no record") },
} satisfies Layout

const LEADERBOARD_ROWS = 5

const rowsOf = (name: Field<number>): Field<{ name: number; score: number; clock: number }[]> =>
  list(
    LEADERBOARD_ROWS,
    group("the places, best first; one with no clock is empty", { name, score: SESSION_FIELDS.score, clock }),
  )

export const LEADERBOARD_1 = {
  title: "Leaderboard",
  key: { about: "a game's id followed by the number of the mode", pattern: /^[\w-]+\d$/ },
  version: 1,
  fields: { rows: rowsOf(oldName("the player's name")), best: SESSION_FIELDS.best },
} satisfies Layout

export const LEADERBOARD = {
  ...LEADERBOARD_1,
  version: 2,
  fields: { ...LEADERBOARD_1.fields, rows: rowsOf(name("the player's name")) },
} satisfies Layout

type LeaderboardRow = Values<typeof LEADERBOARD.fields>["rows"][number]

/** A leaderboard whose places after `filled` are empty. */
export function leaderboard(id: string, mode: number, filled: LeaderboardRow[], best = 0): Save {
  const empty = { name: 0, score: 0, clock: 0 }
  const rows = Array.from({ length: LEADERBOARD_ROWS }, (_, place) => filled[place] ?? empty)
  return encode(LEADERBOARD, { rows, best }, { key: id + mode })
}
