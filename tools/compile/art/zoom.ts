// Brings a PNG that was exported at a zoom back to the pixels that were drawn.
import { fail } from "./outline.ts"
import type { Sprite } from "./png.ts"
import { isWithin, NOISE } from "./sprite.ts"

/** Plain blocks look like a few huge pixels. They are not taken for a zoomed picture. */
const LEAST_SIDE_OF_ZOOMED = 5

const commonFactor = (a: number, b: number): number => (b ? commonFactor(b, a % b) : a)

/** The side of the largest squares of flat colour that the whole sprite is made of. */
function blockSide(sprite: Sprite): number {
  // Noise may have moved two neighbours in opposite ways.
  const differ = (a: number, b: number): boolean => a !== b && !isWithin(2 * NOISE, a, b)
  let side = commonFactor(sprite.length, sprite[0].length)
  for (let y = 0; y < sprite.length && side > 1; y++)
    sprite[y].forEach((colour, x, row) => {
      if (x > 0 && differ(colour, row[x - 1])) side = commonFactor(side, x)
      if (y > 0 && differ(colour, sprite[y - 1][x])) side = commonFactor(side, y)
    })
  return side
}

/** The zoom that the pixels suggest. */
export function apparentZoom(sprite: Sprite): number {
  const side = blockSide(sprite)
  return Math.min(sprite.length, sprite[0].length) / side >= LEAST_SIDE_OF_ZOOMED ? side : 1
}

export function unzoomed(sprite: Sprite, zoom: number): Sprite {
  if (zoom === 1) return sprite
  const side = blockSide(sprite)
  if (zoom < 1 || side % zoom !== 0)
    fail(`the PNG is not at zoom ${zoom}: its largest flat squares are ${side}x${side}`)
  return sprite.filter((_, y) => y % zoom === 0).map(row => row.filter((_, x) => x % zoom === 0))
}
