import { group, integer, list, type Earlier, type Field } from "../../saves/fields.ts"
import { newSession, SESSION_FIELDS, type Session } from "../../saves/layouts.ts"
import type { GameNames } from "../../saves/naming.ts"
import { encode, type Layout, type Save } from "../../saves/record.ts"
import { analyse } from "./levels/level.ts"
import { BUCKETS, byColumn, identify } from "./pack.ts"
import { shippedLevels } from "./shipped.ts"

/** No build has a level at this place, so the firmware looks for the tag. */
const UNKNOWN_PLACE = 1023
const FACING_DOWN = 1

const tag = integer(28, "the level's tag")

const gap: Field<number> = {
  bits: "4 or more",
  about: "for each ball, the cells since the one before: a 1 for every 8, a 0, and the rest in 3 bits",
  write(bits, cells = 0) {
    for (let eights = cells >> 3; eights > 0; eights--) bits.write(1, 1)
    bits.write(0, 1)
    bits.write(cells & 7, 3)
  },
  read(bits) {
    let cells = 0
    while (bits.read(1) === 1) cells += 8
    return cells + bits.read(3)
  },
}

/** A save does not hold its number of balls. For a level that does not ship, it must be given as `ballCount`. */
function countBalls({ ballCount, tag }: Earlier): number {
  if (ballCount !== undefined) return ballCount
  const level = shippedLevels().find(({ rows }) => identify(rows).tag === tag)
  if (!level) throw new RangeError(`no level that ships has the tag ${tag}: give its ballCount`)
  return analyse(level.rows).balls.length
}

export const SOKOBAN_SAVE = {
  title: "Sokoban",
  key: "soko",
  version: 1,
  fields: {
    ...SESSION_FIELDS,
    place: integer(10, "the level's place in the build"),
    tag,
    player: integer(12, "the player's cell, counted by column"),
    facing: integer(2, "the way that the player faces"),
    pushes: integer(20, "pushes made"),
    gaps: list({ about: "balls", of: countBalls }, gap),
    moveCount: integer(8, "how many moves can be undone"),
    moves: list("moveCount", integer(3, "each move's direction, and whether it pushed")),
  },
} satisfies Layout

export const SOKOBAN_RESULTS = {
  title: "Sokoban results",
  key: { about: `one of \`soko.0\` to \`soko.${BUCKETS - 1}\``, pattern: /^soko\.\d+$/ },
  version: 1,
  fields: {
    count: integer(8, "how many results follow, up to 31"),
    results: list(
      "count",
      group("the best result of each solved level", {
        pushesHigh: integer(4, "the high bits of its pushes"),
        tag,
        pushesLow: integer(8, "the low bits of its pushes"),
        moves: integer(16, "its moves"),
      }),
    ),
  },
} satisfies Layout

export const SOKOBAN_TALLY = {
  title: "Sokoban's counts of solved levels",
  key: "soko.solved",
  version: 1,
  fields: {
    hash: integer(24, "a hash of the build's levels and packs"),
    newest: integer(10, "the place of the level counted last, or the number of levels"),
    packCount: integer(8, "how many packs follow, up to 160"),
    counts: list("packCount", integer(10, "how many levels of each pack are solved")),
  },
} satisfies Layout

export const names: GameNames = {
  id: "soko",
  title: "Sokoban",
  modes: ["Levels"],
  countsMoves: true,
  progress: "solved",
}

export const layouts: Layout[] = [SOKOBAN_SAVE, SOKOBAN_RESULTS, SOKOBAN_TALLY]

/** A level as it starts. */
export function saveSokoban(rows: string[], session: Partial<Session> = {}): Save {
  const board = analyse(rows)
  const cells = board.balls.map(ball => byColumn(board, ball)).sort((a, b) => a - b)
  const values = {
    ...newSession(session),
    place: UNKNOWN_PLACE,
    tag: identify(rows).tag,
    player: byColumn(board, board.player),
    facing: FACING_DOWN,
    gaps: cells.map((cell, i) => cell - (cells[i - 1] ?? -1) - 1),
  }
  return encode(SOKOBAN_SAVE, values, { given: { ballCount: cells.length } })
}

export interface SokobanResult {
  tag: number
  moves: number
  pushes: number
}

export function sokobanBucket(bucket: number, solved: SokobanResult[]): Save {
  const results = solved.map(({ tag, moves, pushes }) => ({
    pushesHigh: pushes >> 8,
    tag,
    pushesLow: pushes & 0xff,
    moves,
  }))
  return encode(SOKOBAN_RESULTS, { count: results.length, results }, { key: `soko.${bucket}` })
}
