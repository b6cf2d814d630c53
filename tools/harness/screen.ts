// Reads the panel as a player would: by its colours and its words.
import { CANVAS_HEIGHT, CANVAS_WIDTH } from "../formats.ts"
import { join } from "node:path"
import type { Bitmap } from "../compile/art/bitmap.ts"
import { parseFonts, setText, type Fonts } from "../compile/art/font.ts"
import { Typeface } from "../compile/art/typeface.ts"
import { WIDE_RISE } from "../compile/art/wide-font.ts"
import { wideGlyph } from "../compile/label-fonts.ts"
import { readText } from "../disk/files.ts"
import { ROOT } from "../disk/paths.ts"
import { from565, to565, type Picture } from "../virtual/panel.ts"

let fonts: Fonts | undefined

/** Read on first use: every command loads this module, and few read a screen. */
export function loadFonts(): Fonts {
  return (fonts ??= parseFonts(readText(join(ROOT, "src", "engine", "font.txt")), "font.txt"))
}

let typeface: Typeface | undefined

/** Lets `Screen.find` read these characters of the wide font. */
export function loadCharacters(text: string): Promise<void> {
  return (typeface ??= new Typeface(loadFonts())).load(text, wideGlyph)
}

/** An 0xRRGGBB colour as a 16-bit panel shows it. */
export const shown = (rgb: number): number => from565(to565(rgb >> 16, (rgb >> 8) & 255, rgb & 255))
export const WHITE = 0xffffff
export const GOLD: number = shown(0xffd040)
export const NIGHT: number = shown(0x0c1020)

type Region = [left: number, top: number, right: number, bottom: number]
type Found = { x: number; y: number; colour: number } | undefined

export class Screen {
  /** The 160x120 canvas, as 0xRRGGBB. */
  readonly pixels = new Int32Array(CANVAS_WIDTH * CANVAS_HEIGHT)

  constructor({ width, height, rgba }: Picture) {
    const scale = Math.floor(Math.min(width / CANVAS_WIDTH, height / CANVAS_HEIGHT))
    const left = (width - CANVAS_WIDTH * scale) >> 1
    const top = (height - CANVAS_HEIGHT * scale) >> 1
    for (let i = 0; i < this.pixels.length; i++) {
      const at =
        ((top + Math.floor(i / CANVAS_WIDTH) * scale) * width + left + (i % CANVAS_WIDTH) * scale) * 4
      this.pixels[i] = (rgba[at] << 16) | (rgba[at + 1] << 8) | rgba[at + 2]
    }
  }

  at(x: number, y: number): number {
    return this.pixels[y * CANVAS_WIDTH + x]
  }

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
