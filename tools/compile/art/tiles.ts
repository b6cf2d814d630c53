// Where a sheet's square tiles lie in its PNG.
import type { Bitmap } from "./bitmap.ts"
import { fail } from "./outline.ts"
import { CLEAR, type Size, type Sprite } from "./png.ts"

export interface Grid {
  size: number
  /** Pixels between two tiles. One may follow the last tile too. */
  gap: number
}

export const MOST_TILES = 255
/** The gaps that a message may suggest. */
const USUAL_GAPS = [1, 2, 3, 4]

function tilesAlong(length: number, { size, gap }: Grid): number {
  const count = Math.floor((length + gap) / (size + gap))
  const rest = count * (size + gap) - length
  return rest === 0 || rest === gap ? count : 0
}

/** It is 0 if they are no whole number. */
export const tileCount = ({ width, height }: Size, grid: Grid): number =>
  tilesAlong(width, grid) * tilesAlong(height, grid)

export function checkTileCount(count: number, advice = ""): void {
  if (count > MOST_TILES) fail(`a sheet holds ${MOST_TILES} tiles, and this one has ${count}${advice}`)
}

export function checkGrid(area: Size, grid: Grid): void {
  const { size, gap } = grid
  const count = tileCount(area, grid)
  if (count) return checkTileCount(count)
  const fitting = USUAL_GAPS.find(other => tileCount(area, { size, gap: other }))
  fail(
    `this ${area.width}x${area.height} PNG is not a whole number of ${size}x${size} tiles` +
      (gap ? ` with gaps of ${gap}` : "") +
      `. If there are gaps between them, end the line with: gap ${fitting ?? "N"}`,
  )
}

/** Whatever is drawn in the gaps must take no place in the palette. */
export function withClearGaps(sprite: Sprite, { size, gap }: Grid): Sprite {
  const isGap = (at: number): boolean => at % (size + gap) >= size
  return sprite.map((row, y) => row.map((colour, x) => (isGap(x) || isGap(y) ? CLEAR : colour)))
}

/** In reading order. */
export function tilesOf(bitmap: Bitmap, { size, gap }: Grid): Bitmap[] {
  const tiles: Bitmap[] = []
  for (let top = 0; top < bitmap.length; top += size + gap)
    for (let left = 0; left < bitmap[0].length; left += size + gap)
      tiles.push(bitmap.slice(top, top + size).map(row => row.slice(left, left + size)))
  return tiles
}
