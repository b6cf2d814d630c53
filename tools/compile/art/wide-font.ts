// Fusion Pixel, by TakWolf (SIL Open Font License 1.1), which has the letters that our own font lacks.
import type { Font, Glyph } from "fontkit"
import { HOLE, type Bitmap } from "./bitmap.ts"

const NAME = "fusion-pixel-10px-proportional-sc"
export const FONT_PACKAGE = `@fontsource/${NAME}`
export const WIDE_FONT_FILE = `${FONT_PACKAGE}/files/${NAME}-latin-400-normal.woff2`
const UNITS_PER_PIXEL = 100

/** Rows above the baseline, where an accented capital needs ten, and in all. */
const WIDE_ASCENT = 10
export const WIDE_HEIGHT = 12
/** How far it starts above our own capitals, of 7 rows, when their baselines agree. Chinese uses one of these rows. */
export const WIDE_RISE = WIDE_ASCENT - 7

type Point = [x: number, y: number]

/** The straight edges of a glyph's outline, in pixels from its origin. */
function edgesOf({ path }: Glyph): [Point, Point][] {
  const contours: Point[][] = []
  for (const { command, args } of path.commands) {
    if (command === "moveTo") contours.push([])
    if (command !== "closePath") contours.at(-1)!.push([args[0] / UNITS_PER_PIXEL, args[1] / UNITS_PER_PIXEL])
  }
  return contours.flatMap(points =>
    points.map((point, i): [Point, Point] => [point, points[(i + 1) % points.length]]),
  )
}

/** Outlines follow the pixel grid, so a pixel is ink if an odd number of upright edges pass to its left. */
function rasterise(glyph: Glyph): Bitmap {
  const edges = edgesOf(glyph)
  // The advance includes a blank column, which `setText` adds itself.
  const width = Math.max(glyph.advanceWidth / UNITS_PER_PIXEL - 1, ...edges.map(([[x]]) => x))
  return Array.from({ length: WIDE_HEIGHT }, (_, row) => {
    const y = WIDE_ASCENT - row - 0.5
    const crossings = edges.filter(([[, fromY], [, toY]]) => fromY < y !== toY < y).map(([[x]]) => x)
    return Array.from({ length: width }, (_, column) =>
      crossings.filter(x => x <= column).length % 2 === 1 ? 1 : HOLE,
    )
  })
}

/**
 * Gives a character's `WIDE_HEIGHT` rows, or nothing if the font lacks it. `read` gets the bytes of
 * `WIDE_FONT_FILE`. Few labels need the font, so the others do not wait for it.
 */
export function wideGlyphs(
  read: () => Promise<Uint8Array>,
): (character: string) => Promise<Bitmap | undefined> {
  let loaded: Promise<Font> | undefined
  const load = async (): Promise<Font> => (await import("fontkit")).create((await read()) as Buffer) as Font
  return async character => {
    const font = await (loaded ??= load())
    const code = character.codePointAt(0)!
    return font.hasGlyphForCodePoint(code) ? rasterise(font.glyphForCodePoint(code)) : undefined
  }
}
