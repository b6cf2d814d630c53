// Packs files of walls, two bricks to a byte. The directory has a byte for each file: the count of walls up to its end.
import { concatBytes } from "@noble/hashes/utils.js"
import { ContentError } from "../../content/errors.ts"
import { fileName } from "../../content/item.ts"
import type { Packer, TextSource } from "../../content/packer.ts"
import { BRICKS, COLUMNS, MOST_WALLS, parseWalls, ROWS, type Wall } from "./walls.ts"
import { mark } from "../../terminal/words.ts"

export const WALL_BYTES = (COLUMNS * ROWS) / 2
/** Classic's, and one for Arcade. */
const FEWEST_WALLS = 2
const SHIPPED_IN_1_1_0 = 31

function packWall({ rows }: Wall): Uint8Array {
  const codes = [...rows.join("").padEnd(COLUMNS * ROWS, ".")].map(mark => BRICKS.indexOf(mark))
  return Uint8Array.from({ length: WALL_BYTES }, (_, i) => (codes[2 * i] << 4) | codes[2 * i + 1])
}

const isBricks = (pair: number): boolean => pair >> 4 < BRICKS.length && (pair & 0x0f) < BRICKS.length

export const packer: Packer<TextSource> = {
  kind: "walls",
  noun: mark("walls"),
  buffers: { WALLS: "one", WALL_DIRECTORY: "one" },

  async pack({ name, hash, text }) {
    const walls = parseWalls(text, name)
    const bytes = concatBytes(...walls.map(packWall))
    const item = { kind: packer.kind, title: fileName(name), shipped: false, hash, bytes }
    return { item, notices: [], count: walls.length }
  },

  link(items) {
    let count = 0
    const ends = items.map(({ title, bytes }) => {
      count += bytes.length / WALL_BYTES
      if (count <= MOST_WALLS) return count
      throw new ContentError({
        text: 'With "{title}" the game has {count} walls, and it holds {most} with those that ship.',
        values: { title, count, most: MOST_WALLS },
      })
    })
    if (count < FEWEST_WALLS)
      throw new ContentError({
        text: "Breakout needs at least {fewest} walls.",
        values: { fewest: FEWEST_WALLS },
      })
    return { WALLS: concatBytes(...items.map(({ bytes }) => bytes)), WALL_DIRECTORY: Uint8Array.from(ends) }
  },

  unlink(buffers) {
    const ends = [...(buffers.WALL_DIRECTORY as Uint8Array)].map(count => count * WALL_BYTES)
    return ends.map((end, i) => (buffers.WALLS as Uint8Array).subarray(ends[i - 1] ?? 0, end))
  },

  /** The image does not say where one of the user's files ended, so they come as one. */
  recover(literals) {
    const ownAt = SHIPPED_IN_1_1_0 * WALL_BYTES
    const walls = literals.find(
      bytes => bytes.length >= ownAt && bytes.length % WALL_BYTES === 0 && bytes.every(isBricks),
    )
    const files = walls ? [walls.subarray(0, ownAt), walls.subarray(ownAt)] : []
    return files.filter(bytes => bytes.length).map(bytes => ({ bytes }))
  },
}
