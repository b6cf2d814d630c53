import type { Sharp } from "sharp"
import { reason, UserError } from "../../../errors.ts"
import { readBytes } from "../../../files.ts"
import { flatten } from "./backdrop.ts"
import { ownColours, type Rgb } from "./colour.ts"
import { ACCEPTED, checkFormat } from "./format.ts"

const MAX_BYTES = 500e6
const MAX_PIXELS = 250e6

/** A small image with no more colours than this is taken for pixel art. */
const PIXEL_ART_COLOURS = 64

export interface Square {
  /** Opaque sRGB, by row. */
  colours: Rgb[]
  pixelArt: boolean
}

function readFile(path: string): Buffer {
  try {
    return readBytes(path, MAX_BYTES)
  } catch (error) {
    throw new UserError(`${reason(error)}. Give the path of a ${ACCEPTED} file.`)
  }
}

async function pixelsOf(image: Sharp): Promise<Rgb[]> {
  return flatten(await image.toColourspace("srgb").ensureAlpha().raw().toBuffer())
}

async function centreSquare(path: string, image: Sharp, size: number): Promise<Square> {
  const { width, height } = (await image.metadata()).autoOrient
  if (width * height > MAX_PIXELS)
    throw new UserError(
      `${path}: it is ${width}x${height}, and the limit is ${MAX_PIXELS / 1e6} megapixels. Scale it down.`,
    )
  const side = Math.min(width, height)
  // Resizing before the crop lets JPEG and WebP decode at a fraction of their size.
  if (side > size) return { colours: await pixelsOf(image.resize(size, size)), pixelArt: false }

  image.extract({ left: (width - side) >> 1, top: (height - side) >> 1, width: side, height: side })
  const small = await pixelsOf(image.clone())
  if (ownColours(small).length > PIXEL_ART_COLOURS)
    return { colours: side === size ? small : await pixelsOf(image.resize(size, size)), pixelArt: false }

  const source = (at: number): number => Math.floor(((at + 0.5) * side) / size)
  const colours = Array.from(
    { length: size * size },
    (_, i) => small[source(Math.floor(i / size)) * side + source(i % size)],
  )
  return { colours, pixelArt: true }
}

/** The middle of an image file, upright and `size` pixels square. */
export async function decodeSquare(path: string, size: number): Promise<Square> {
  const bytes = readFile(path)
  const format = checkFormat(path, bytes)
  const { default: sharp } = await import("sharp")
  try {
    // Cameras write many JPEGs that draw a warning and still decode whole.
    const image = sharp(bytes, { autoOrient: true, failOn: "error", limitInputPixels: false })
    return await centreSquare(path, image, size)
  } catch (error) {
    if (error instanceof UserError) throw error
    const detail = reason(error)
      .split("\n")[0]
      .replace(/[:\s]+$/, "")
    throw new UserError(
      `${path}: this ${format} file is cut short or damaged (${detail}). Copy or export it again.`,
    )
  }
}
