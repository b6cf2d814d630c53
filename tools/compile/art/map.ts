// The `legend` and `map` entries of an art file. src/engine/map.ts reads what they become.
import * as formats from "../../formats.ts"
import { u16, type Bitmap } from "./bitmap.ts"
import { fail, whole, type Line } from "./outline.ts"

/** A map lies in the heap, at a byte a cell. */
const MOST_CELLS = 4096
/** Smaller tiles make a screen too much work for one frame, and larger ones a column too much heap. */
const SMALLEST_TILE = 4
const LARGEST_TILE = 32
const FLAG_BITS = 8

export interface Sheet {
  name: string
  id: number
  size: number
  tiles: Bitmap[]
}

export interface Legend {
  sheet: Sheet
  /** The tile that each character of a map's rows stands for. */
  marks: Map<string, number>
  /** By tile. */
  flags: number[]
}

type Define = (name: string, value: number) => void

export function checkTile({ name, tiles }: Sheet, tile: number): number {
  if (tile >= 0 && tile < tiles.length) return tile
  return fail(`there is no tile ${tile}: ${name} has tiles 0 to ${tiles.length - 1}`)
}

export function checkMapSize(columns: number, rows: number): void {
  if (columns * rows > MOST_CELLS)
    fail(`a map holds ${MOST_CELLS} tiles, and this one has ${columns}x${rows}. Split it into several`)
}

/** The legends of one art file, which share their flags. */
export class Legends {
  private readonly byName = new Map<string, Legend>()
  private readonly bits = new Map([["solid", formats.SOLID]])

  constructor(private readonly define: Define) {}

  /** A flag gets its bit, and its constant, when it is first named. */
  bitOf(flag: string): number {
    if (!/^[a-z][a-z0-9_]*$/.test(flag))
      fail(`expected a flag such as solid, or a name such as COIN, not "${flag}"`)
    if (!this.bits.has(flag)) {
      if (this.bits.size === FLAG_BITS)
        fail(
          `there is room for ${FLAG_BITS} flags, and no more for ${flag}: ${[...this.bits.keys()].join(", ")}`,
        )
      const bit = 1 << this.bits.size
      this.bits.set(flag, bit)
      this.define(flag.toUpperCase(), bit)
    }
    return this.bits.get(flag)!
  }

  open(name: string, sheet: Sheet): Legend {
    if (sheet.size < SMALLEST_TILE || sheet.size > LARGEST_TILE)
      fail(`a map's tiles are ${SMALLEST_TILE} to ${LARGEST_TILE} pixels wide, not ${sheet.size}`)
    if (!sheet.tiles.length) fail(`${sheet.name} has no tiles`)
    const legend = { sheet, marks: new Map(), flags: sheet.tiles.map(() => 0) }
    this.byName.set(name, legend)
    return legend
  }

  named(name = ""): Legend {
    return this.byName.get(name) ?? fail(`expected the name of a legend above, not "${name}"`)
  }

  /** `MARK TILE [NAME] [flag...]` */
  addLine({ sheet, marks, flags }: Legend, { words: [mark, number, ...rest] }: Line): void {
    if ([...mark].length !== 1 || `/"`.includes(mark))
      fail(`expected one character other than / and ", then its tile, such as: # 1 solid`)
    if (marks.has(mark)) fail(`"${mark}" is in this legend twice`)
    const tile = checkTile(sheet, whole(number))
    marks.set(mark, tile)
    for (const word of rest)
      if (/^[A-Z][A-Z0-9_]*$/.test(word)) this.define(word, tile)
      else flags[tile] |= this.bitOf(word)
  }
}

export function readRow({ marks }: Legend, { words }: Line, first: Line): number[] {
  const [row, firstRow] = [words, first.words].map(each => [...each.join("")])
  if (row.length !== firstRow.length)
    fail(`this row has ${row.length} tiles, and the first has ${firstRow.length}`)
  return row.map(
    (mark, at) =>
      marks.get(mark) ??
      fail(`"${mark}", tile ${at + 1} of this row, is not in the legend: ${[...marks.keys()].join(" ")}`),
  )
}

/** The head that tools/formats.ts describes, each tile's flags, and the cells by column. */
export function encodeMap({ id, size, tiles }: Sheet, flags: number[], rows: number[][]): Uint8Array {
  if (!rows.length) fail(`expected rows of tiles under this map, or the name of a Tiled file in quotes`)
  checkMapSize(rows[0].length, rows.length)
  const bytes = new Uint8Array(formats.MAP_FLAGS_AT)
  bytes.set(u16(id), formats.MAP_SHEET_AT)
  bytes.set(u16(rows[0].length), formats.MAP_COLUMNS_AT)
  bytes.set(u16(rows.length), formats.MAP_ROWS_AT)
  bytes[formats.MAP_TILE_SIZE_AT] = size
  bytes[formats.MAP_TILE_COUNT_AT] = tiles.length
  return Uint8Array.from([...bytes, ...flags, ...rows[0].flatMap((_, x) => rows.map(row => row[x]))])
}
