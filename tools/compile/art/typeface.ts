// The text of art files: our own font, and the wide font for the characters that it lacks.
import { FIRST_WIDE_CODE } from "../../formats.ts"
import { widthOf, type Bitmap } from "./bitmap.ts"
import { encodeText, lowered, packFont, setText, TEXT_HEIGHT, type Font, type Fonts } from "./font.ts"
import { WIDE_RISE } from "./wide-font.ts"

export class Typeface {
  /** Both fonts on one baseline. Each glyph starts `WIDE_RISE` rows above a capital. */
  private readonly glyphs: Font

  constructor(readonly fonts: Fonts) {
    this.glyphs = lowered(fonts.text, WIDE_RISE)
  }

  /** Fetches the glyphs that `text` needs. One that neither font has is refused where it is used. */
  async load(text: string, wideGlyph: (character: string) => Promise<Bitmap | undefined>): Promise<void> {
    for (const character of new Set(text.replace(/\p{Cc}/gu, ""))) {
      const rows = this.glyphs.get(character) ?? (await wideGlyph(character))
      if (rows) this.glyphs.set(character, rows)
    }
  }

  set(text: string, colour: number, bold = false): Bitmap {
    return setText(this.glyphs, text, colour, bold)
  }

  widthOf(text: string): number {
    return widthOf(this.set(text, 1))
  }

  wideIn(text: string): string[] {
    return [...text].filter(character => !this.fonts.text.has(character))
  }

  /** A line as the firmware's `text()` takes it. Wide characters stand for themselves. */
  encode(line: string): string {
    const { text: own } = this.fonts
    return [...line].map(character => (own.has(character) ? encodeText(own, character) : character)).join("")
  }

  /** The firmware's font, with these wide characters, and no higher than they need. */
  constants(wide: string[]): { FONT: Uint8Array } & Record<string, Uint8Array | string | number | boolean> {
    const glyphs = wide.map(character => this.glyphs.get(character)!)
    const inkTops = glyphs.map(rows => rows.findIndex(row => row.includes(1))).filter(top => top >= 0)
    const top = Math.min(WIDE_RISE, ...inkTops)
    const rise = WIDE_RISE - top
    const byCode = new Map(glyphs.map((rows, i) => [FIRST_WIDE_CODE + i, rows.slice(top)]))
    return {
      FONT: packFont(lowered(this.fonts.text, rise), byCode),
      WIDE_CHARACTERS: wide.join(""),
      HAS_WIDE_CHARACTERS: wide.length > 0,
      TEXT_RISE: rise,
      TEXT_HEIGHT: TEXT_HEIGHT + rise,
      // Enough for Chinese. More would wipe the label above a readout.
      READOUT_RISE: Math.min(rise, 1),
    }
  }
}
