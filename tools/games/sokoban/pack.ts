// Packs Sokoban collections for flash. src/games/sokoban/level.ts reads what is written here.
import { createHash } from "node:crypto"
import anyAscii from "any-ascii"
import { UserError } from "../../terminal/errors.ts"
import { notify } from "../../terminal/notices.ts"
import { printableLine } from "../../terminal/printable.ts"
import { coverWithAreas } from "./areas.ts"
import {
  analyse,
  Cell,
  goalsOf,
  MAX_LEVELS,
  MAX_SIDE,
  numberIn,
  play,
  type Board,
  type Level,
} from "./levels/level.ts"
import { readCollection } from "./levels/read.ts"
import { u16 } from "../../compile/art/bitmap.ts"
import type { LabelFonts as Font } from "../../content/packer.ts"
import { LABEL, packLabel, setLabel } from "../../compile/art/label.ts"
import { constantsModule, MAX_LITERAL_BYTES } from "../../compile/module.ts"

/** The records that results are spread over. See docs/records.md. */
export const BUCKETS = 40

/** What lies under the balls. Each code is a place in the palette of src/games/sokoban/game.art. */
const GROUND = { [Cell.Outside]: 0, [Cell.Wall]: 5, [Cell.Floor]: 7, [Cell.Dead]: 8, [Cell.Goal]: 9 }
/** A goal has one code for each creature, from `GROUND[Cell.Goal]` up. */
const CREATURES = 5

/** Where each part of a level's header lies. Its title, balls, solution, areas of floor, areas outside, goals and ground follow in that order. */
const HEADER = {
  TAG_AT: 0,
  BUCKET_AT: 4,
  WIDTH_AT: 5,
  HEIGHT_AT: 6,
  BALL_COUNT_AT: 7,
  START_AT: 8,
  PAR_AT: 10,
  SOLUTION_LENGTH_AT: 12,
  FLOOR_AREAS_AT: 14,
  OUTSIDE_AREAS_AT: 16,
  NUMBER_AT: 18,
  HEADER_BYTES: 20,
}
/** An entry of `LEVEL_PLACES` is a level's offset in its blob, then that blob's number, in 16 bits each. */
const PLACE = { PLACE_BLOB_AT: 2, PLACE_BYTES: 4 }
const SOLUTION_MOVE_BITS = 2
const GROUND_BITS = 4
/** An area is a rectangle of cells: its column, row, width and height. */
const AREA_BYTES = 4
/** The pixels that each label has on screen. */
const ROOM = { levelTitle: 112, packTitle: 120, author: 140, savedLevel: 120 }
/** A list of levels has room for four digits. */
const MOST_NUMBER = 9999
/** A pack's title shares its line with a count such as "12/60", each character of which takes this many pixels. */
const COUNT_CHARACTER_WIDTH = 6
const PACK_LINE_WIDTH = 146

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
  for (const [i, value] of values.entries()) {
    const bit = i * bits
    bytes[bit >> 3] |= value << (bit & 7)
  }
  return bytes
}

/** The goals take turns among the creatures, starting from one that the tag chooses. */
function packGround(board: Board, tag: number): number[] {
  const ground = Array<number>(board.cells.length)
  let turn = tag
  board.cells.forEach((cell, square) => {
    let code = GROUND[cell as Cell]
    if (cell === Cell.Goal) {
      code += turn % CREATURES
      turn++
    }
    ground[byColumn(board, square)] = code
  })
  return packBits(ground, GROUND_BITS)
}

/** The column of each goal, and then the row of each, in the order of their cells. */
function packGoals(board: Board): number[] {
  const cells = goalsOf(board)
    .map(goal => byColumn(board, goal))
    .sort((a, b) => a - b)
  return [...cells.map(cell => Math.floor(cell / board.height)), ...cells.map(cell => cell % board.height)]
}

async function packLevel({ number, rows, title, solution = "" }: Level, font: Font): Promise<number[]> {
  const board = analyse(rows)
  const { tag, bucket } = identify(rows)
  // The reader keeps no solution too long for its 16-bit count.
  const moves = [...solution.toLowerCase()].map(letter => "udlr".indexOf(letter))
  // A title that only counts adds nothing to the number that is shown anyway.
  const name = numberIn(title) === number ? "" : title
  const floor = coverWithAreas(board, [Cell.Floor, Cell.Dead, Cell.Goal])
  const outside = coverWithAreas(board, [Cell.Outside])

  const header = Buffer.alloc(HEADER.HEADER_BYTES)
  header.writeUInt32LE(tag, HEADER.TAG_AT)
  header.writeUInt8(bucket, HEADER.BUCKET_AT)
  header.writeUInt8(board.width, HEADER.WIDTH_AT)
  header.writeUInt8(board.height, HEADER.HEIGHT_AT)
  header.writeUInt8(board.balls.length, HEADER.BALL_COUNT_AT)
  header.writeUInt16LE(byColumn(board, board.player), HEADER.START_AT)
  header.writeUInt16LE(play(board, solution).pushes, HEADER.PAR_AT)
  header.writeUInt16LE(moves.length, HEADER.SOLUTION_LENGTH_AT)
  header.writeUInt16LE(floor.length, HEADER.FLOOR_AREAS_AT)
  header.writeUInt16LE(outside.length, HEADER.OUTSIDE_AREAS_AT)
  header.writeUInt16LE(number, HEADER.NUMBER_AT)
  return [
    ...header,
    ...(await packLabel(font, name, ROOM.levelTitle)),
    ...board.balls.flatMap(ball => u16(byColumn(board, ball))),
    ...packBits(moves, SOLUTION_MOVE_BITS),
    ...floor.flat(),
    ...outside.flat(),
    ...packGoals(board),
    ...packGround(board, tag),
  ]
}

/** What the game's menu puts before a level's number. That line is plain text, so other scripts are transliterated. */
async function packName(font: Font, title: string, levels: Level[]): Promise<number[]> {
  const widest = ` #${Math.max(...levels.map(level => level.number))}`
  const room = ROOM.savedLevel - widest.length * COUNT_CHARACTER_WIDTH
  const { words } = await setLabel(font, anyAscii(title), room)
  return packLabel(font, `${words} #`, ROOM.savedLevel)
}

export async function generateLevels(
  paths: string[],
  font: Font,
): Promise<{ source: string; data: [string, number][] }> {
  const blobs: number[][] = [[]]
  const places: number[] = []
  const tags: [tag: number, index: number][] = []
  const packEnds: number[] = []
  // Each pack's title, author and short name.
  const packLabels: number[] = []
  const packLabelPlaces: number[] = []
  const data: [string, number][] = []
  for (const path of paths) {
    const { title, author, levels, problems } = readCollection(path)
    for (const problem of problems) notify({ text: problem })
    if (tags.length + levels.length > MAX_LEVELS)
      throw new UserError(
        `${path}: its ${levels.length} levels, with the ${tags.length} before it, pass the ${MAX_LEVELS} that an image holds.\n` +
          `To write a part of it: pocket-arcade levels FILE --range 1-${Math.max(1, MAX_LEVELS - tags.length)} --out part.xsb`,
      )
    let size = 0
    if (levels.some(level => level.number > MOST_NUMBER)) {
      notify({
        text: printableLine(`${path}: its levels' numbers pass ${MOST_NUMBER}, so they count from 1.`),
      })
      for (const [i, level] of levels.entries()) level.number = i + 1
    }
    for (const level of levels) {
      const bytes = await packLevel(level, font)
      // The VM wants the last image of a literal padded to whole words.
      if (blobs.at(-1)!.length + bytes.length + 4 > MAX_LITERAL_BYTES) blobs.push([])
      places.push(...u16(blobs.at(-1)!.length), ...u16(blobs.length - 1))
      tags.push([Buffer.from(bytes).readUInt32LE(HEADER.TAG_AT), tags.length])
      for (const byte of bytes) blobs.at(-1)!.push(byte)
      size += bytes.length
    }
    packEnds.push(tags.length)
    packLabelPlaces.push(...u16(packLabels.length))
    const countWidth = `${levels.length}/${levels.length}`.length * COUNT_CHARACTER_WIDTH
    packLabels.push(...(await packLabel(font, title, Math.min(ROOM.packTitle, PACK_LINE_WIDTH - countWidth))))
    packLabels.push(...(await packLabel(font, author, ROOM.author)))
    packLabels.push(...(await packName(font, title, levels)))
    data.push([`the levels of ${path}`, size])
  }
  const source = constantsModule({
    ...HEADER,
    ...PLACE,
    ...LABEL,
    SOLUTION_MOVE_BITS,
    GROUND_BITS,
    AREA_BYTES,
    GROUND_OUTSIDE: GROUND[Cell.Outside],
    GROUND_WALL: GROUND[Cell.Wall],
    GROUND_DEAD: GROUND[Cell.Dead],
    GROUND_FIRST_GOAL: GROUND[Cell.Goal],
    MOST_CELLS: MAX_SIDE * MAX_SIDE,
    LEVEL_COUNT: tags.length,
    LEVELS_HASH: createHash("sha256")
      .update(JSON.stringify([tags, packEnds]))
      .digest()
      .readUIntLE(0, 3),
    BUCKETS,
    PACK_COUNT: packEnds.length,
    PACK_LABELS: Uint8Array.from(packLabels),
    PACK_LABEL_PLACES: Uint8Array.from(packLabelPlaces),
    PACK_STARTS: Uint8Array.from([0, ...packEnds].flatMap(u16)),
    LEVEL_PLACES: Uint8Array.from(places),
    LEVELS_BY_TAG: Uint8Array.from(tags.sort((a, b) => a[0] - b[0]).flatMap(([, index]) => u16(index))),
    LEVEL_BLOBS: blobs.map(blob => Uint8Array.from([...blob, 0, 0, 0, 0])),
  })
  return { source, data }
}
