import { flag, group, integer, list } from "../../saves/fields.ts"
import { newSession, SESSION_FIELDS, type Session } from "../../saves/layouts.ts"
import type { GameNames } from "../../saves/naming.ts"
import { encode, type Layout, type Save } from "../../saves/record.ts"

export const PIECES = "IOTSZJL"
export const CLASSIC_MODE = 2
export const ULTRA_MODE = 3
export const DIG_MODE = 4
/** The letters of a position, in the order of the numbers that a save has for them. */
const CELLS = `.${PIECES}#`
const NO_PIECE = 7
const TURNS = 4
/** The firmware numbers the well's cells in rows of this many, walls included. */
const STRIDE = 16

const wellOf = (mode: number): { width: number; height: number } =>
  mode === CLASSIC_MODE ? { width: 11, height: 19 } : { width: 10, height: 24 }

/** What follows the well in every version. */
const PLAY_FIELDS = {
  firstLevel: integer(4, "the level at the start", 1),
  lines: integer(20, "lines cleared"),
  streak: integer(8, "clears in a row"),
  lastClearWasFeat: flag("the last clear was a quad or a spin"),
  feat: integer(2, "the last feat"),
  backToBack: flag("it was back-to-back"),
  queue: list(3, integer(3, `the next pieces, 0 to 6 for ${PIECES}`)),
  bag: integer(7, "the bag, a bit for each piece"),
  shape: integer(5, `the falling piece times ${TURNS}, plus its turn`),
  place: integer(9, `its row times ${STRIDE}, plus its column`),
  held: integer(3, `the held piece, or ${NO_PIECE} for none`),
  holdUsed: flag("this piece has used the hold"),
  fallen: integer(16, "the part of a row that it has fallen"),
  restSteps: integer(5, "its steps at rest"),
  resets: integer(4, "how often its lock delay has restarted"),
  deepest: integer(5, "the deepest row that it has reached"),
  lastKick: integer(3, "the kick of its last turn"),
  clearSteps: integer(4, "steps since the last piece locked, while its rows clear"),
}

export const BLOCKS_SAVE_1 = {
  title: "Falling blocks",
  key: "blocks",
  version: 1,
  fields: {
    ...SESSION_FIELDS,
    well: list(
      { about: "cells", of: ({ mode }) => wellOf(mode).width * wellOf(mode).height },
      integer(
        3,
        `the 10x24 cells, or 11x19 in Classic, in reading order: 0 if free, or 1 to 7 for ${PIECES}`,
      ),
    ),
    ...PLAY_FIELDS,
  },
} satisfies Layout

export const BLOCKS_SAVE = {
  ...BLOCKS_SAVE_1,
  version: 2,
  fields: {
    ...SESSION_FIELDS,
    padding: integer(1, "zero, up to a whole byte"),
    well: list(
      { about: "pairs", of: ({ mode }) => wellOf(mode).width * Math.ceil(wellOf(mode).height / 2) },
      group("the 10x24 cells, or 11x19 and a row of zeros in Classic, two rows at a time from the top left", {
        upper: integer(4, `0 if free, 1 to 7 for ${PIECES}, or 8 for garbage`),
        lower: integer(4, "the cell under it"),
      }),
    ),
    ...PLAY_FIELDS,
    pieces: integer(20, "pieces locked"),
    quads: integer(20, "four-line clears"),
    spins: integer(20, "T-spins, minis included"),
  },
} satisfies Layout

export const BLOCKS_OPTIONS = {
  title: "Falling blocks' options",
  key: "blocks.set",
  version: 1,
  fields: {
    delaySteps: integer(4, "steps before Left or Right repeats"),
    repeatSteps: integer(3, "steps between repeats; 0 moves the piece as far as it goes"),
    showsGhost: flag("the ghost shows"),
    upDrops: flag("Up drops the piece; if not, it turns it"),
  },
} satisfies Layout

export const names: GameNames = {
  id: "blocks",
  title: "Blockfall",
  modes: ["Marathon", "Sprint", "Classic", "Ultra", "Dig"],
  timedModes: ["Sprint", "Dig"],
}

export const layouts: Layout[] = [BLOCKS_SAVE, BLOCKS_SAVE_1, BLOCKS_OPTIONS]

export interface BlocksPosition {
  /** The bottom of the well, top row first. A letter is a block of that piece, "#" is garbage and "." is free. */
  rows: string[]
  /** The falling piece, at the top of the well, and the next three. */
  pieces: string
  held?: string
  firstLevel?: number
  lines?: number
}

function spawnPlace(letter: string): number {
  const row = letter === "I" ? 7 : 8
  const column = letter === "O" ? 7 : 6
  return row * STRIDE + column
}

export function saveBlocks(position: BlocksPosition, session: Partial<Session> = {}): Save {
  const { rows, pieces, held, firstLevel = 1, lines = 0 } = position
  const { width, height } = wellOf(session.mode ?? 0)
  const well = [...Array<string>(height - rows.length).fill(""), ...rows]
  const cell = (x: number, y: number): number => CELLS.indexOf(well[y]?.[x] ?? ".")
  const pairs = Array.from({ length: Math.ceil(height / 2) }, (_, pair) =>
    Array.from({ length: width }, (_, x) => ({ upper: cell(x, 2 * pair), lower: cell(x, 2 * pair + 1) })),
  )
  const [falling, ...queue] = [...pieces].map(letter => PIECES.indexOf(letter))
  return encode(BLOCKS_SAVE, {
    ...newSession(session),
    well: pairs.flat(),
    firstLevel,
    lines,
    queue,
    shape: falling * TURNS,
    place: spawnPlace(pieces[0]),
    held: held ? PIECES.indexOf(held) : NO_PIECE,
  })
}
