// From a PNG's colours to places in a palette.
import { UserError } from "../../terminal/errors.ts"
import { HOLE, type Bitmap } from "./bitmap.ts"
import { INTERFACE_COLOURS, OWN_PLACES } from "./palette.ts"
import { CLEAR, type Sprite } from "./png.ts"

export type Region = [left: number, top: number, width: number, height: number]

/** A part of a sprite, and where that starts in it. */
export interface Cut {
  pixels: Sprite
  left: number
  top: number
}

export const sizeOf = (sprite: Sprite): string => `${sprite[0].length}x${sprite.length}`

export function cut(sprite: Sprite, region: Region = [0, 0, sprite[0].length, sprite.length]): Cut {
  const [left, top, width, height] = region
  const isInside = left >= 0 && top >= 0 && left + width <= sprite[0].length && top + height <= sprite.length
  if (!isInside || width < 1 || height < 1)
    throw new UserError(`${width}x${height} at (${left}, ${top}) is no part of this ${sizeOf(sprite)} PNG`)
  return { pixels: sprite.slice(top, top + height).map(row => row.slice(left, left + width)), left, top }
}

/** Square tiles, in reading order. */
export function tilesOf(bitmap: Bitmap, size: number): Bitmap[] {
  if (bitmap.length % size !== 0 || bitmap[0].length % size !== 0)
    throw new UserError(`this ${sizeOf(bitmap)} PNG is not a whole number of ${size}x${size} tiles`)
  const tiles: Bitmap[] = []
  for (let top = 0; top < bitmap.length; top += size)
    for (let left = 0; left < bitmap[0].length; left += size)
      tiles.push(cut(bitmap, [left, top, size, size]).pixels)
  return tiles
}

const hex = (colour: number): string => colour.toString(16).padStart(6, "0")

const coloursOf = (own: string[]): number[] =>
  [...Object.values(INTERFACE_COLOURS), ...own].map(rgb => parseInt(rgb, 16))

const inPlaces = (pixels: Sprite, placeOf: (colour: number) => number): Bitmap =>
  pixels.map(row => row.map(colour => (colour === CLEAR ? HOLE : placeOf(colour))))

/** Colours that `own` lacks are added to it. */
export function inPalette({ pixels, left, top }: Cut, own: string[]): Bitmap {
  const known = coloursOf(own)
  const lacking = [...new Set(pixels.flat())].filter(colour => colour !== CLEAR && !known.includes(colour))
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

const distance = (a: number, b: number): number =>
  Math.hypot(...[16, 8, 0].map(shift => ((a >> shift) & 0xff) - ((b >> shift) & 0xff)))

/** For a palette that is not the artist's to change. */
export function inNearestColours({ pixels }: Cut, own: string[]): Bitmap {
  const colours = coloursOf(own)
  return inPlaces(pixels, colour => {
    const distances = colours.map(other => distance(colour, other))
    return distances.indexOf(Math.min(...distances))
  })
}
