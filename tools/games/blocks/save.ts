import { flag, integer, list } from "../../saves/fields.ts"
import { newSession, SESSION_FIELDS, type Session } from "../../saves/layouts.ts"
import { encode, type Layout, type Save } from "../../saves/record.ts"

export const PIECES = "IOTSZJL"
export const CLASSIC_MODE = 2
const NO_PIECE = 7
const TURNS = 4
/** The firmware numbers the well's cells in rows of this many, walls included. */
const STRIDE = 16

const wellOf = (mode: number): { width: number; height: number } =>
  mode === CLASSIC_MODE ? { width: 11, height: 19 } : { width: 10, height: 24 }

export const BLOCKS_SAVE = {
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
    flashSteps: integer(4, "steps left of the flash of full rows"),
  },
} satisfies Layout

export const layouts: Layout[] = [BLOCKS_SAVE]

export interface BlocksPosition {
  /** The bottom of the well, top row first. A letter is a block of that piece and "." is free. */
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
  const well = [...Array<string>(height - rows.length).fill(""), ...rows].map(row => row.padEnd(width, "."))
  const [falling, ...queue] = [...pieces].map(letter => PIECES.indexOf(letter))
  return encode(BLOCKS_SAVE, {
    ...newSession(session),
    well: [...well.join("")].map(letter => PIECES.indexOf(letter) + 1),
    firstLevel,
    lines,
    queue,
    shape: falling * TURNS,
    place: spawnPlace(pieces[0]),
    held: held ? PIECES.indexOf(held) : NO_PIECE,
  })
}
