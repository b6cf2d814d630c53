// From a PNG's colours to places in a palette.
import { UserError } from "../../terminal/errors.ts"
import { HOLE, type Bitmap } from "./bitmap.ts"
import { INTERFACE_COLOURS, OWN_PLACES } from "./palette.ts"
import { CLEAR, type Size, type Sprite } from "./png.ts"

export type Region = [left: number, top: number, width: number, height: number]

/** A part of a sprite, and where that starts in it. */
export interface Cut {
  pixels: Sprite
  left: number
  top: number
}

/** Some browsers move a channel by this much when they export a canvas, against fingerprinting. */
export const NOISE = 1
const CHANNEL_SHIFTS = [16, 8, 0]

export const sizeOf = (sprite: Sprite): Size => ({ width: sprite[0].length, height: sprite.length })

export const isInside = ([left, top, width, height]: Region, size: Size): boolean =>
  left >= 0 && top >= 0 && left + width <= size.width && top + height <= size.height

export function cut(sprite: Sprite, region: Region = [0, 0, sprite[0].length, sprite.length]): Cut {
  const [left, top, width, height] = region
  const size = sizeOf(sprite)
  if (!isInside(region, size) || width < 1 || height < 1)
    throw new UserError(
      `${width}x${height} at (${left}, ${top}) is no part of this ${size.width}x${size.height} PNG`,
    )
  return { pixels: sprite.slice(top, top + height).map(row => row.subarray(left, left + width)), left, top }
}

const differences = (a: number, b: number): number[] =>
  CHANNEL_SHIFTS.map(shift => Math.abs(((a >> shift) & 0xff) - ((b >> shift) & 0xff)))

export const isWithin = (most: number, a: number, b: number): boolean =>
  a !== CLEAR && b !== CLEAR && Math.max(...differences(a, b)) <= most

/** What noise may add to a colour. */
const NOISE_OFFSETS = CHANNEL_SHIFTS.reduce(
  (sums, shift) => sums.flatMap(sum => [sum, sum - (NOISE << shift), sum + (NOISE << shift)]),
  [0],
)

/** Colours that differ only by noise become the commonest of them, or the palette's. */
function withoutNoise(pixels: Sprite, known: number[]): Sprite {
  const counts = new Map<number, number>()
  for (const row of pixels) for (const colour of row) counts.set(colour, (counts.get(colour) ?? 0) + 1)
  const meant = new Map([CLEAR, ...known].map(colour => [colour, colour]))
  const leaders = new Set<number>()
  for (const [colour] of [...counts].sort((a, b) => b[1] - a[1])) {
    if (meant.has(colour)) continue
    const isNear = (other: number): boolean => isWithin(NOISE, colour, other)
    const offset = NOISE_OFFSETS.find(offset => leaders.has(colour + offset) && isNear(colour + offset))
    if (offset === undefined) leaders.add(colour)
    meant.set(colour, known.find(isNear) ?? meant.get(colour + (offset ?? 0)) ?? colour)
  }
  return pixels.map(row => row.map(colour => meant.get(colour)!))
}

const hex = (colour: number): string => colour.toString(16).padStart(6, "0")

const coloursOf = (own: string[]): number[] =>
  [...Object.values(INTERFACE_COLOURS), ...own].map(rgb => parseInt(rgb, 16))

const inPlaces = (pixels: Sprite, placeOf: (colour: number) => number): Bitmap =>
  pixels.map(row => Array.from(row, colour => (colour === CLEAR ? HOLE : placeOf(colour))))

/** Colours that `own` lacks are added to it. */
export function inPalette({ pixels: noisy, left, top }: Cut, own: string[]): Bitmap {
  const known = coloursOf(own)
  const pixels = withoutNoise(noisy, known)
  const lacking = [...new Set(pixels.flatMap(row => [...row]))].filter(
    colour => colour !== CLEAR && !known.includes(colour),
  )
  const free = OWN_PLACES - own.length
  if (lacking.length > free) {
    const first = lacking[free]
    const y = pixels.findIndex(row => row.includes(first))
    throw new UserError(
      `too many colours: the palette lacks ${lacking.length} of this PNG's, and has room for ${free} more. ` +
        `The first with no place is ${hex(first)}, at pixel (${left + pixels[y].indexOf(first)}, ${top + y}). ` +
        "Use fewer colours, and export without smoothing",
    )
  }
  own.push(...lacking.map(hex))
  const colours = [...known, ...lacking]
  return inPlaces(pixels, colour => colours.indexOf(colour))
}

/** For a palette that is not the artist's to change. */
export function inNearestColours({ pixels }: Cut, own: string[]): Bitmap {
  const colours = coloursOf(own)
  return inPlaces(pixels, colour => {
    const distances = colours.map(other => Math.hypot(...differences(colour, other)))
    return distances.indexOf(Math.min(...distances))
  })
}
