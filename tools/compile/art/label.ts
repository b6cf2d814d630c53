// Labels are users' words in any script, fitted to their room and packed for flash.
import anyAscii from "any-ascii"
import type { LabelFonts } from "../../content/packer.ts"
import { packColumns, widthOf, type Bitmap } from "./bitmap.ts"
import { encodeText, lowered, setText, type Font } from "./font.ts"
import { WIDE_HEIGHT, WIDE_RISE } from "./wide-font.ts"

const ELLIPSIS = ".."
/** Quotes, dashes and loose accents. Their ASCII forms look as good, and keep a label in the text font. */
const BETTER_IN_ASCII = /[\p{M}\u2000-\u206f]/u
const LETTER = /[\p{Lu}\p{Ll}\p{Lo}]/u

/**
 * A label is two counts, of which at least one is 0, and then its body: codes for the firmware's `text()` if
 * the text font has every character, and otherwise a 1-bit mask, which is about ten times the size.
 */
export const LABEL = {
  LABEL_LENGTH_AT: 0,
  LABEL_WIDTH_AT: 1,
  LABEL_BODY_AT: 2,
  LABEL_HEIGHT: WIDE_HEIGHT,
  LABEL_COLUMN_BYTES: Math.ceil(WIDE_HEIGHT / 8),
  /** How far a mask starts above the top of text, so that their baselines agree. */
  LABEL_RISE: WIDE_RISE,
}

/** The characters that stand for `text`, and a glyph of the label's height for each. */
async function spell(
  { text: font, wideGlyph }: LabelFonts,
  text: string,
): Promise<{ characters: string[]; glyphs: Font }> {
  const glyphs = lowered(font, WIDE_RISE)
  const given = [...text.normalize("NFKC").replace(/\s/g, " ").replace(/\p{C}/gu, "")]
  for (const character of given) {
    if (glyphs.has(character) || BETTER_IN_ASCII.test(character)) continue
    const rows = await wideGlyph(character)
    if (rows) glyphs.set(character, rows)
  }
  // A word in two alphabets reads in neither.
  const drawn = given.some(character => LETTER.test(character) && !glyphs.has(character)) ? font : glyphs
  const spelled = given.map(character => (drawn.has(character) ? character : anyAscii(character))).join("")
  return { characters: [...spelled.replace(/ +/g, " ").trim()], glyphs }
}

/** As many of `characters` as fit in `room` pixels, with an ellipsis if that is not all. */
function fit(glyphs: Font, characters: string[], room: number): string {
  const advance = (character: string): number => widthOf(glyphs.get(character)!) + 1
  const widthOfLine = (line: string[]): number => line.reduce((sum, next) => sum + advance(next), -1)
  if (widthOfLine(characters) <= room) return characters.join("")
  const kept = characters.slice(0, room)
  while (widthOfLine([...kept, ...ELLIPSIS]) > room) kept.pop()
  return kept.join("").trimEnd() + ELLIPSIS
}

/** What a label shows of `text` in `room` pixels: its words, and their pixels. */
export async function setLabel(
  fonts: LabelFonts,
  text: string,
  room: number,
): Promise<{ words: string; bitmap: Bitmap }> {
  const { characters, glyphs } = await spell(fonts, text)
  const words = fit(glyphs, characters, room)
  return { words, bitmap: setText(glyphs, words, 1) }
}

export async function packLabel(fonts: LabelFonts, text: string, room: number): Promise<number[]> {
  const { text: font } = fonts
  const { words, bitmap } = await setLabel(fonts, text, room)
  if ([...words].every(character => font.has(character))) {
    const codes = new TextEncoder().encode(encodeText(font, words))
    return [codes.length, 0, ...codes]
  }
  const width = widthOf(bitmap)
  return [0, width, ...packColumns(width, WIDE_HEIGHT, 1, (x, y) => (bitmap[y]?.[x] === 1 ? 1 : 0))]
}
