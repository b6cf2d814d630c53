// Packs Sokoban collections for flash. src/games/sokoban/level.ts reads what is written here.
import { createHash } from "node:crypto"
import { UserError } from "../../errors.ts"
import { analyse, Cell, MAX_LEVELS, play, type Board, type Level } from "./levels/level.ts"
import { readCollection } from "./levels/read.ts"
import { u16 } from "../../compile/art/bitmap.ts"
import { MAX_LITERAL_BYTES } from "../../compile/art/blob.ts"
import { fitText, type Font } from "../../compile/art/font.ts"
import { constantsModule } from "../../compile/module.ts"

/** The records that results are spread over. See docs/saves.md. */
export const BUCKETS = 40

// `Ground` in the firmware: places in the palette of src/games/sokoban/game.art.
const GROUND = { [Cell.Outside]: 0, [Cell.Wall]: 5, [Cell.Floor]: 7, [Cell.Dead]: 8, [Cell.Goal]: 9 }
const CREATURES = 5

const u32 = (value: number): number[] => [...u16(value & 0xffff), ...u16(value >>> 16)]

/** What a level's results are kept under: a hash of its playable part alone, whatever its pack, place or title. */
export function identify(rows: string[]): { tag: number; bucket: number } {
  const { width, cells, player, balls } = analyse(rows)
  const ground = [...cells].map(cell => ({ [Cell.Goal]: 2, [Cell.Floor]: 1, [Cell.Dead]: 1 })[cell] ?? 0)
  const text = [width, player, balls.toSorted((a, b) => a - b), ground.join("")].join(" ")
  const hash = createHash("sha256").update(text).digest()
  return { tag: hash.readUInt32LE(0) >>> 4, bucket: hash.readUInt16LE(4) % BUCKETS }
}

/** The firmware counts cells by column, as the VM stores images. */
export function byColumn({ width, height }: Board, square: number): number {
  return (square % width) * height + Math.floor(square / width)
}

function packBits(values: number[], bits: number): number[] {
  const bytes = Array<number>(Math.ceil((values.length * bits) / 8)).fill(0)
  values.forEach((value, i) => (bytes[(i * bits) >> 3] |= value << ((i * bits) & 7)))
  return bytes
}

function packLevel({ rows, title, solution = "" }: Level, font: Font): number[] {
  const board = analyse(rows)
  const { width, height, cells, player, balls } = board
  const { tag, bucket } = identify(rows)
  const ground = Array<number>(cells.length)
  let goals = tag
  cells.forEach(
    (cell, i) =>
      (ground[byColumn(board, i)] = GROUND[cell as Cell] + (cell === Cell.Goal ? goals++ % CREATURES : 0)),
  )
  // The reader keeps no solution too long for its 16-bit count.
  const moves = [...solution.toLowerCase()].map(letter => "udlr".indexOf(letter))
  // A title that only counts adds nothing to the number that is shown anyway.
  const name = /^(level\s*)?#?\d*$/i.test(title) ? "" : fitText(font, title, 112)
  return [
    ...u32(tag),
    ...[bucket, width, height, balls.length],
    ...u16(byColumn(board, player)),
    ...u16(play(board, solution).pushes),
    ...u16(moves.length),
    name.length,
    ...Buffer.from(name),
    ...balls.flatMap(ball => u16(byColumn(board, ball))),
    ...packBits(moves, 2),
    ...packBits(ground, 4),
  ]
}

export function generateLevels(paths: string[], font: Font): { source: string; data: [string, number][] } {
  const blobs: number[][] = [[]]
  const places: number[] = []
  const tags: [tag: number, index: number][] = []
  const packs: { title: string; author: string; end: number }[] = []
  const data: [string, number][] = []
  for (const path of paths) {
    const { title, author, levels, problems } = readCollection(path)
    for (const problem of problems) console.warn(problem)
    if (tags.length + levels.length > MAX_LEVELS)
      throw new UserError(
        `${path}: its ${levels.length} levels, with the ${tags.length} before it, pass the ${MAX_LEVELS} that an image holds.`,
      )
    let size = 0
    for (const level of levels) {
      const bytes = packLevel(level, font)
      // The VM wants the last image of a literal padded to whole words.
      if (blobs.at(-1)!.length + bytes.length + 4 > MAX_LITERAL_BYTES) blobs.push([])
      places.push(...u16(blobs.at(-1)!.length), ...u16(blobs.length - 1))
      tags.push([Buffer.from(bytes).readUInt32LE(0), tags.length])
      for (const byte of bytes) blobs.at(-1)!.push(byte)
      size += bytes.length
    }
    packs.push({ title: fitText(font, title, 120), author: fitText(font, author, 140), end: tags.length })
    data.push([`the levels of ${path}`, size])
  }
  const source = constantsModule({
    LEVEL_COUNT: tags.length,
    BUCKETS,
    PACK_COUNT: packs.length,
    PACK_TITLES: packs.map(pack => pack.title).join("\n"),
    PACK_AUTHORS: packs.map(pack => pack.author).join("\n"),
    PACK_STARTS: Uint8Array.from([0, ...packs.map(pack => pack.end)].flatMap(u16)),
    LEVEL_PLACES: Uint8Array.from(places),
    LEVELS_BY_TAG: Uint8Array.from(tags.sort((a, b) => a[0] - b[0]).flatMap(([, index]) => u16(index))),
    LEVEL_BLOBS: blobs.map(blob => Uint8Array.from([...blob, 0, 0, 0, 0])),
  })
  return { source, data }
}
