import { distance, interfaceColour, type Rgb } from "./colour.ts"

/** Interface colours cost no place in the palette. Night is left out: it is the colour of the gap. */
const BACKDROPS = ["white", "slate", "grey"].map(interfaceColour)

/** Colours further apart than this are easy to tell apart. */
const CLEAR = distance([0, 0, 0], [80, 80, 80])

/** RGBA laid on the backdrop that hides the least of it, so that dark and light drawings both show. */
export function flatten(rgba: Uint8Array): Rgb[] {
  const pixels = Array.from({ length: rgba.length / 4 }, (_, i) => ({
    colour: [rgba[4 * i], rgba[4 * i + 1], rgba[4 * i + 2]] as Rgb,
    alpha: rgba[4 * i + 3] / 255,
  }))
  const hidden = BACKDROPS.map(backdrop =>
    pixels.reduce(
      (sum, { colour, alpha }) => sum + alpha * Math.max(0, CLEAR - distance(colour, backdrop)),
      0,
    ),
  )
  const backdrop = BACKDROPS[hidden.indexOf(Math.min(...hidden))]
  return pixels.map(
    ({ colour, alpha }) =>
      colour.map((value, c) => Math.round(value * alpha + backdrop[c] * (1 - alpha))) as Rgb,
  )
}
