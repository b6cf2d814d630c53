// Reads the panel as a player would: by its colours and its words.
import { join } from "node:path"
import type { Bitmap } from "../../tools/compile/art/bitmap.ts"
import { parseFonts, setText, type Fonts } from "../../tools/compile/art/font.ts"
import { Typeface } from "../../tools/compile/art/typeface.ts"
import { WIDE_RISE } from "../../tools/compile/art/wide-font.ts"
import { wideGlyph } from "../../tools/compile/label-fonts.ts"
import { readText } from "../../tools/disk/files.ts"
import { ROOT } from "../../tools/disk/paths.ts"
import { CANVAS_HEIGHT, CANVAS_WIDTH } from "../../tools/formats.ts"
import { GOLD, Screen as Pixels } from "../../tools/harness/screen.ts"

let fonts: Fonts | undefined

export function loadFonts(): Fonts {
  return (fonts ??= parseFonts(readText(join(ROOT, "src", "engine", "font.txt")), "font.txt"))
}

let typeface: Typeface | undefined

/** Lets `Screen.find` read these characters of the wide font. */
export function loadCharacters(text: string): Promise<void> {
  return (typeface ??= new Typeface(loadFonts())).load(text, wideGlyph)
}

type Region = [left: number, top: number, right: number, bottom: number]
type Found = { x: number; y: number; colour: number } | undefined

export class Screen extends Pixels {
  /** Where a bitmap first stands in one colour on others, within a region. */
  findBitmap(
    bitmap: Bitmap,
    [left, top, right, bottom]: Region = [0, 0, CANVAS_WIDTH, CANVAS_HEIGHT],
  ): Found {
    const inkY = bitmap.findIndex(row => row.includes(1))
    const inkX = bitmap[inkY].indexOf(1)
    for (let y = top; y <= bottom - bitmap.length; y++)
      for (let x = left; x <= right - bitmap[0].length; x++) {
        const colour = this.at(x + inkX, y + inkY)
        if (
          bitmap.every((row, dy) =>
            row.every((pixel, dx) => (this.at(x + dx, y + dy) === colour) === (pixel === 1)),
          )
        )
          return { x, y, colour }
      }
    return undefined
  }

  find(text: string, region?: Region): Found {
    if (!typeface?.wideIn(text).length) return this.findBitmap(setText(loadFonts().text, text, 1), region)
    // Only the rows of Chinese, from one above a capital, since the next line may be close.
    const found = this.findBitmap(typeface.set(text, 1).slice(WIDE_RISE - 1, -1), region)
    return found && { ...found, y: found.y + 1 }
  }

  has(text: string, region?: Region): boolean {
    return !!this.find(text, region)
  }

  /** Whether the menu's cursor is on this item. */
  selects(item: string): boolean {
    const cursor = this.find("▶")
    return !!cursor && this.has(item, [cursor.x, cursor.y - 1, CANVAS_WIDTH, cursor.y + 9])
  }

  showsSaveMark(): boolean {
    return this.at(152, 1) === GOLD
  }

  withoutSaveMark(): this {
    for (let y = 1; y < 8; y++)
      this.pixels.fill(this.at(159, 0), y * CANVAS_WIDTH + 152, y * CANVAS_WIDTH + 159)
    return this
  }

  /** The first pixel that differs from another screen's, as "x,y". */
  difference(other: Screen): string | undefined {
    const index = this.pixels.findIndex((colour, i) => colour !== other.pixels[i])
    return index < 0 ? undefined : `${index % CANVAS_WIDTH},${Math.floor(index / CANVAS_WIDTH)}`
  }
}
