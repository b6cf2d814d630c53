// Which tiles of a picture a player could take for each other.
import { distance, type Rgb } from "./colour.ts"
import { PHOTO_SIZE, type Photo } from "./reduce.ts"

/** Tiles are compared by the mean colours of squares this wide, which evens out dithering. */
const PATCH = 4
/** The seams hide a tile's outermost pixels. */
const SEAM = 1
/** A difference that is seen at a glance: 24 of 255 in each channel. */
const PLAIN_DIFFERENCE = distance([0, 0, 0], [24, 24, 24])

function meanColour({ palette, pixels }: Photo, left: number, top: number): Rgb {
  const mean: Rgb = [0, 0, 0]
  for (let y = top; y < top + PATCH; y++)
    for (let x = left; x < left + PATCH; x++)
      for (let c = 0; c < 3; c++) mean[c] += palette[pixels[y * PHOTO_SIZE + x] * 3 + c] / PATCH ** 2
  return mean
}

/** The patches overlap by half. */
function patchesOf(photo: Photo, side: number, tile: number): Rgb[] {
  const size = PHOTO_SIZE / side
  const left = (tile % side) * size
  const top = Math.floor(tile / side) * size
  const patches: Rgb[] = []
  for (let y = SEAM; y + PATCH <= size - SEAM; y += PATCH / 2)
    for (let x = SEAM; x + PATCH <= size - SEAM; x += PATCH / 2)
      patches.push(meanColour(photo, left + x, top + y))
  return patches
}

/** The tiles, from 0, that differ plainly nowhere from some other tile. The last is the gap, and never shown. */
export function lookAlikes(photo: Photo, side: number): number[] {
  const tiles = [...Array(side * side - 1).keys()]
  const patches = tiles.map(tile => patchesOf(photo, side, tile))
  const areAlike = (one: number, other: number): boolean =>
    patches[one].every((colour, i) => distance(colour, patches[other][i]) < PLAIN_DIFFERENCE)
  return tiles.filter(tile => tiles.some(other => other !== tile && areAlike(tile, other)))
}
