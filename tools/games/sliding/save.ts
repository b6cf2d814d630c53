import { flag, integer, list } from "../../saves/fields.ts"
import { newSession, SESSION_FIELDS, type Session } from "../../saves/layouts.ts"
import { encode, type Layout, type Save } from "../../saves/record.ts"

/** The side of mode 0. Each mode is one tile wider than the one before. */
const SMALLEST_SIDE = 3

export const SLIDING_SAVE = {
  title: "Sliding puzzle",
  key: "sliding",
  version: 1,
  fields: {
    ...SESSION_FIELDS,
    picture: integer(16, "the picture's tag"),
    tiles: list(
      { about: "cells", of: ({ mode }) => (SMALLEST_SIDE + mode) ** 2 },
      integer(5, "for each of the 9, 16 or 25 cells, the cell where its tile belongs"),
    ),
  },
} satisfies Layout

export const SLIDING_OPTIONS = {
  title: "Sliding puzzle options",
  key: "sliding.set",
  version: 1,
  fields: {
    showsNumbers: flag("numbers are shown"),
    movesGap: flag("the D-pad moves the gap"),
  },
} satisfies Layout

export const layouts: Layout[] = [SLIDING_SAVE, SLIDING_OPTIONS]

/** `tiles` give, for each cell, the cell where its tile belongs. */
export function saveSliding(tiles: number[], session: Partial<Session> = {}): Save {
  const mode = Math.sqrt(tiles.length) - SMALLEST_SIDE
  return encode(SLIDING_SAVE, { ...newSession({ mode, ...session }), tiles })
}
