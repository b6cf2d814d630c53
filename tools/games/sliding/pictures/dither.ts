import { nearest, type Rgb } from "./colour.ts"

/** The share of each error that is passed on. All of it looks like noise at this size, and none leaves bands. */
const STRENGTH = 0.6

/** Floyd-Steinberg: steps ahead, steps down, and share. */
const NEIGHBOURS = [
  [1, 0, 7 / 16],
  [-1, 1, 3 / 16],
  [0, 1, 5 / 16],
  [1, 1, 1 / 16],
]

/** Palette indices for a square of colours, gently dithered. Rows alternate in direction, which avoids streaks. */
export function dither(colours: Rgb[], size: number, palette: Rgb[]): Uint8Array {
  const wanted = colours.map((colour): Rgb => [...colour])
  const pixels = new Uint8Array(colours.length)
  for (let y = 0; y < size; y++) {
    const step = y % 2 ? -1 : 1
    for (let x = y % 2 ? size - 1 : 0; x >= 0 && x < size; x += step) {
      const colour = wanted[y * size + x]
      const index = nearest(palette, colour)
      pixels[y * size + x] = index
      for (const [ahead, down, share] of NEIGHBOURS) {
        const column = x + ahead * step
        if (column < 0 || column >= size || y + down >= size) continue
        const neighbour = wanted[(y + down) * size + column]
        for (let c = 0; c < 3; c++) neighbour[c] += (colour[c] - palette[index][c]) * share * STRENGTH
      }
    }
  }
  return pixels
}
