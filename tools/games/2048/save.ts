import { flag, integer, list } from "../../saves/fields.ts"
import { newSession, SESSION_FIELDS, type Session } from "../../saves/layouts.ts"
import { encode, type Layout, type Save } from "../../saves/record.ts"

export const SAVE_2048 = {
  title: "2048",
  key: "2048",
  version: 1,
  fields: {
    ...SESSION_FIELDS,
    exponents: list(16, integer(5, "each tile's power of two in reading order, or 0 for a free cell")),
    hasWon: flag("the player has reached 2048 and chosen to keep going"),
  },
} satisfies Layout

export const layouts: Layout[] = [SAVE_2048]

/** `tiles` are the 16 values in reading order, 0 for a free cell. */
export function save2048(tiles: number[], session: Partial<Session> = {}, hasWon = false): Save {
  const exponents = tiles.map(value => (value === 0 ? 0 : Math.log2(value)))
  return encode(SAVE_2048, { ...newSession(session), exponents, hasWon })
}
