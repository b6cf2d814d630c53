// A PNG as a pixel editor saves it, as colours by row.
import { UserError } from "../../terminal/errors.ts"
import { readBytes } from "../../disk/files.ts"

/** Each pixel as 0xRRGGBB, or `CLEAR`. */
export type Sprite = number[][]

export const CLEAR = -1

const MOST_PIXELS = 4096 * 4096
/** The canvas cannot blend, so a pixel is either there or not. */
const LEAST_ALPHA = 128
/** Plain blocks look like a few huge pixels. They are not taken for a zoomed picture. */
const LEAST_SIDE_OF_ZOOMED = 5

export async function readPng(path: string): Promise<Sprite> {
  const bytes = readBytes(path, 20e6)
  const { default: sharp } = await import("sharp")
  try {
    // The numbers that the artist typed must match the palette's, so a colour profile is not applied.
    const image = sharp(bytes, { ignoreIcc: true, limitInputPixels: MOST_PIXELS })
    const { format } = await image.metadata()
    if (format !== "png") throw new Error(`it is a ${format.toUpperCase()} file`)
    const rgba = image.toColourspace("srgb").ensureAlpha().raw({ depth: "uchar" })
    const { data, info } = await rgba.toBuffer({ resolveWithObject: true })
    return Array.from({ length: info.height }, (_, y) =>
      Array.from({ length: info.width }, (_, x) => {
        const at = (y * info.width + x) * 4
        return data[at + 3] < LEAST_ALPHA ? CLEAR : data.readUIntBE(at, 3)
      }),
    )
  } catch (error) {
    throw new UserError(`cannot read ${path} as a PNG: ${(error as Error).message.split("\n")[0]}`)
  }
}

const commonFactor = (a: number, b: number): number => (b ? commonFactor(b, a % b) : a)

/** The side of the largest squares of flat colour that the whole sprite is made of. */
function blockSide(sprite: Sprite): number {
  let side = commonFactor(sprite.length, sprite[0].length)
  sprite.forEach((row, y) =>
    row.forEach((colour, x) => {
      if (x > 0 && colour !== row[x - 1]) side = commonFactor(side, x)
      if (y > 0 && colour !== sprite[y - 1][x]) side = commonFactor(side, y)
    }),
  )
  return side
}

/** The sprite as it was drawn, before it was exported at `zoom`. Without one, the pixels tell it. */
export function unzoomed(sprite: Sprite, zoom?: number): Sprite {
  const side = blockSide(sprite)
  if (zoom !== undefined && (zoom < 1 || side % zoom !== 0))
    throw new UserError(`the PNG is not at zoom ${zoom}: its largest flat squares are ${side}x${side}`)
  const looksZoomed = Math.min(sprite.length, sprite[0].length) / side >= LEAST_SIDE_OF_ZOOMED
  const step = zoom ?? (looksZoomed ? side : 1)
  return sprite.filter((_, y) => y % step === 0).map(row => row.filter((_, x) => x % step === 0))
}
