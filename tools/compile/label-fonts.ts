// The fonts of labels and of wide text, read from disk.
import { createRequire } from "node:module"
import type { LabelFonts } from "../content/packer.ts"
import { readBytes } from "../disk/files.ts"
import type { Font } from "./art/font.ts"
import { WIDE_FONT_FILE, wideGlyphs } from "./art/wide-font.ts"

export const wideGlyph = wideGlyphs(async () =>
  readBytes(createRequire(import.meta.url).resolve(WIDE_FONT_FILE)),
)

export function labelFonts(text: Font): LabelFonts {
  return { text, wideGlyph }
}
