// Reads src/engine/font.txt, sets text in it, and packs it for the firmware.
import { FIRST_WIDE_CODE } from "../../formats.ts"
import { UserError } from "../../terminal/errors.ts"
import { HOLE, packColumns, u16, widthOf, type Bitmap } from "./bitmap.ts"

export type Font = Map<string, Bitmap>
export interface Fonts {
  text: Font
  small: Font
  narrow: Font
}

/** Rows of the text font: seven for a capital and two for a tail. */
export const TEXT_HEIGHT = 9
const CODES = 128
/** The firmware reads each column as two bytes. */
const COLUMN_ROWS = 16
/** From here on, Unicode has the scripts of East Asia, whose strokes bold would run together. */
const FIRST_DENSE = "\u2e80"

export function parseFonts(source: string, path: string): Fonts {
  const fonts: Fonts = { text: new Map([[" ", [[HOLE, HOLE]]]]), small: new Map(), narrow: new Map() }
  let glyphs: Bitmap[] = []
  source.split("\n").forEach((line, index) => {
    const fail = (message: string): never => {
      throw new UserError(`${path}:${index + 1}: ${message}`)
    }
    const [first, ...words] = line.trim().split(/\s+/)
    if (!first || first.startsWith("//")) return
    if (first === "text" || first === "small" || first === "narrow") {
      glyphs = words.map(character => fonts[first].set(character, []).get(character)!)
      return
    }
    const rows = [first, ...words]
    if (rows.length !== glyphs.length)
      fail(`this row has ${rows.length} glyphs, and its heading names ${glyphs.length}`)
    if (/[^#.\s]/.test(line)) fail(`a glyph is drawn with "#" and "." alone`)
    rows.forEach((row, i) => glyphs[i].push([...row].map(mark => (mark === "#" ? 1 : HOLE))))
    if (glyphs[0].length > TEXT_HEIGHT) fail(`a glyph may be ${TEXT_HEIGHT} rows high at most`)
  })
  return fonts
}

/** The font with blank rows above each glyph. */
export function lowered(font: Font, rows: number): Font {
  const headroom: Bitmap = Array.from({ length: rows }, () => [])
  return new Map([...font].map(([character, glyph]) => [character, [...headroom, ...glyph]]))
}

function glyph(font: Font, character: string): Bitmap {
  const found = font.get(character)
  if (!found) throw new UserError(`the font has no "${character}"`)
  return found
}

/** `text` in `colour`, with one column between glyphs. Bold smears each glyph a column to the right. */
export function setText(font: Font, text: string, colour: number, isBold = false): Bitmap {
  const glyphs = [...text].map(character => ({
    rows: glyph(font, character),
    bold: isBold && character < FIRST_DENSE,
  }))
  return Array.from({ length: Math.max(0, ...glyphs.map(({ rows }) => rows.length)) }, (_, y) =>
    glyphs
      .flatMap(({ rows, bold }) =>
        Array.from({ length: widthOf(rows) + 1 + +bold }, (_, x) =>
          rows[y]?.[x] === 1 || (bold && rows[y]?.[x - 1] === 1) ? colour : HOLE,
        ),
      )
      .slice(0, -1),
  )
}

/** Glyphs outside ASCII take the control codes after the newline, so that every string stays ASCII. */
function codes(font: Font): Map<string, number> {
  let next = 11
  const entries = [...font.keys()].map((character): [string, number] => [
    character,
    character.charCodeAt(0) < CODES ? character.charCodeAt(0) : next++,
  ])
  if (next > 32) throw new UserError("src/engine/font.txt: there is room for 21 glyphs outside ASCII")
  return new Map(entries)
}

/** `text` as the firmware's `text()` takes it. Newlines part the items of a menu. */
export function encodeText(font: Font, text: string): string {
  const table = codes(font)
  return text.replace(
    /[^\n]/gu,
    character => glyph(font, character) && String.fromCharCode(table.get(character)!),
  )
}

/** For each code and one more, the offset of its columns; then the columns, two bytes each. */
export function packFont(font: Font, wideByCode: Map<number, Bitmap>): Uint8Array {
  const byCode = new Map([...codes(font)].map(([character, code]) => [code, glyph(font, character)]))
  const offsets: number[] = []
  const columns: number[] = []
  const count = FIRST_WIDE_CODE + wideByCode.size
  for (let code = 0; code <= count; code++) {
    offsets.push(...u16((count + 1) * 2 + columns.length))
    // Any other character beyond ASCII is several bytes of UTF-8. Its first shows as "?", and the rest as nothing.
    const isUnknown = code >= 0xc0 && code < FIRST_WIDE_CODE
    const rows = isUnknown ? glyph(font, "?") : (byCode.get(code) ?? wideByCode.get(code))
    if (rows) columns.push(...packColumns(widthOf(rows) + 1, COLUMN_ROWS, 1, (x, y) => +(rows[y]?.[x] === 1)))
  }
  return Uint8Array.from([...offsets, ...columns])
}
