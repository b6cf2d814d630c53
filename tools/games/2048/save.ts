import { flag, integer, list, type Count } from "../../saves/fields.ts"
import { newSession, SESSION_FIELDS, type Session } from "../../saves/layouts.ts"
import type { GameNames } from "../../saves/naming.ts"
import { encode, type Layout, type Save } from "../../saves/record.ts"

export const SAVE_2048_1 = {
  title: "2048",
  key: "2048",
  version: 1,
  fields: {
    ...SESSION_FIELDS,
    exponents: list(16, integer(5, "each tile's power of two in reading order, or 0 for a free cell")),
    hasWon: flag("the player has reached 2048 and chosen to keep going"),
  },
} satisfies Layout

const POSITION_BYTES: Count = { about: "24 or 0", of: ({ undosLeft }) => (undosLeft > 0 ? 24 : 0) }

export const SAVE_2048 = {
  ...SAVE_2048_1,
  version: 2,
  fields: {
    ...SAVE_2048_1.fields,
    undosLeft: integer(8, "how many moves can be undone"),
    oldest: list(
      POSITION_BYTES,
      integer(
        8,
        "the position before them, if any: 16 exponents, then score and random state in 4 bytes each",
      ),
    ),
    moves: list(
      "undosLeft",
      integer(2, "their ways (up, down, left, right), oldest first, which loading replays"),
    ),
  },
} satisfies Layout

export const names: GameNames = { id: "2048", title: "2048", modes: ["Standard", "Classic"] }

export const layouts: Layout[] = [SAVE_2048, SAVE_2048_1]

/** `tiles` are the 16 values in reading order, 0 for a free cell. */
export function save2048(tiles: number[], session: Partial<Session> = {}, hasWon = false): Save {
  const exponents = tiles.map(value => (value === 0 ? 0 : Math.log2(value)))
  return encode(SAVE_2048, { ...newSession(session), exponents, hasWon })
}
