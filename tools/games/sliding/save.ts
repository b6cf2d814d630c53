import { flag, integer, list, type Count } from "../../saves/fields.ts"
import { newSession, SESSION_FIELDS, type Session } from "../../saves/layouts.ts"
import type { GameNames } from "../../saves/naming.ts"
import { encode, type Layout, type Save } from "../../saves/record.ts"

/** The side of mode 0. Each mode is one tile wider than the one before. */
const SMALLEST_SIDE = 3

const CELLS: Count = { about: "cells", of: ({ mode }) => (SMALLEST_SIDE + mode) ** 2 }
const TILE = "for each of the 9, 16 or 25 cells, the cell where its tile belongs"
const PICTURE = integer(16, "the picture's tag")

export const SLIDING_SAVE = {
  title: "Sliding puzzle",
  key: "sliding",
  version: 2,
  fields: {
    ...SESSION_FIELDS,
    picture: PICTURE,
    isHinted: flag("a hint has been shown"),
    tiles: list(CELLS, integer(8, TILE)),
    undosLeft: integer(8, "how many moves can be undone"),
    moves: list(
      128,
      integer(2, "the gap's way (up, down, left, right) in move n from 0, at place n modulo 128"),
    ),
  },
} satisfies Layout

export const SLIDING_SAVE_1 = {
  title: "Sliding puzzle",
  key: "sliding",
  version: 1,
  fields: { ...SESSION_FIELDS, picture: PICTURE, tiles: list(CELLS, integer(5, TILE)) },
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

export const names: GameNames = {
  id: "sliding",
  title: "Sliding",
  modes: ["Easy 3x3", "Normal 4x4", "Hard 5x5"],
  countsMoves: true,
}

export const layouts: Layout[] = [SLIDING_SAVE, SLIDING_SAVE_1, SLIDING_OPTIONS]

/** `tiles` give, for each cell, the cell where its tile belongs. */
export function saveSliding(tiles: number[], session: Partial<Session> = {}, isHinted = false): Save {
  const mode = Math.sqrt(tiles.length) - SMALLEST_SIDE
  return encode(SLIDING_SAVE, { ...newSession({ mode, ...session }), tiles, isHinted })
}
