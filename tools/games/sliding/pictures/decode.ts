import type { Sharp } from "sharp"
import { reason, UserError } from "../../../terminal/errors.ts"
import { readBytes } from "../../../disk/files.ts"
import { LARGEST_FILE_BYTES } from "../../../disk/fingerprints.ts"
import { notify } from "../../../terminal/notices.ts"
import { printableLine } from "../../../terminal/printable.ts"
import { flatten } from "./backdrop.ts"
import type { Rgb } from "./colour.ts"
import { ACCEPTED, checkFormat } from "./format.ts"
import { openHeif } from "./heif.ts"
import { asPixelArt, mayBePixelArt } from "./pixel-art.ts"

const MAX_PIXELS = 250e6
const START_OF_SCAN = Buffer.of(0xff, 0xda)
const MAX_SCANS = 24

export interface Square {
  /** Opaque sRGB, by row. */
  colours: Rgb[]
  pixelArt: boolean
}

function readFile(path: string): Buffer {
  try {
    return readBytes(path, LARGEST_FILE_BYTES)
  } catch (error) {
    throw new UserError(`${reason(error)}. Give the path of a ${ACCEPTED} file.`)
  }
}

function rgbaOf(image: Sharp): Promise<Buffer> {
  return image.toColourspace("srgb").ensureAlpha().raw().toBuffer()
}

async function centreSquare(image: Sharp, size: number, format: string): Promise<Square> {
  const { width, height } = (await image.metadata()).autoOrient
  const side = Math.min(width, height)
  const middle = { left: (width - side) >> 1, top: (height - side) >> 1, width: side, height: side }
  if (mayBePixelArt(format, side, size)) {
    const art = asPixelArt(await rgbaOf(image.clone().extract(middle)), side, size)
    if (art) return { colours: art, pixelArt: true }
  }
  // Resizing a large image before the crop lets JPEG and WebP decode at a fraction of their size.
  if (side <= size) image.extract(middle)
  return { colours: flatten(await rgbaOf(image.resize(size, size))), pixelArt: false }
}

/** The decoder's own words for a failure. */
const detailOf = (error: unknown): string =>
  reason(error)
    .split("\n")
    .find(line => !line.includes("bad seek"))
    ?.replace(/[:\s]+$/, "") ?? "it ends early"

/** As V8, libvips and the codecs word it. libheif words a size that it will not believe much the same. */
function isOutOfMemory(error: unknown): boolean {
  const words = reason(error)
  return (
    /alloc|(out of|insufficient|not enough) memory|\bOOM\b/i.test(words) && !/security limit/i.test(words)
  )
}

/** A JPEG, then the same without its last scan, and so on. Each scan of a progressive one refines the picture. */
function* shorterAndShorter(jpeg: Buffer): Generator<Buffer> {
  let end = jpeg.length
  for (let tries = 0; tries < MAX_SCANS && end > 0; tries++) {
    yield jpeg.subarray(0, end)
    end = jpeg.lastIndexOf(START_OF_SCAN, end - 1)
  }
}

/** The middle of an image file, upright and `size` pixels square. */
export async function decodeSquare(path: string, size: number): Promise<Square> {
  const bytes = readFile(path)
  const format = checkFormat(path, bytes)
  const { default: sharp } = await import("sharp")

  async function decode(input: Buffer, failOn: "error" | "none"): Promise<Square> {
    const image = sharp(input, { autoOrient: true, failOn, limitInputPixels: false })
    const metadata = await image.metadata()
    const { width, height } = metadata.autoOrient
    if (width * height > MAX_PIXELS)
      throw new UserError(
        `${path}: it is ${width}x${height}, and the limit is ${MAX_PIXELS / 1e6} megapixels. Scale it down.`,
      )
    const readable = metadata.format === "heif" ? await openHeif(input, image) : image
    return centreSquare(readable, size, format)
  }

  /** Viewers show as much of a flawed JPEG as there is. */
  async function salvage(flaw: unknown): Promise<Square> {
    if (format !== "JPEG" || flaw instanceof UserError || isOutOfMemory(flaw)) throw flaw
    for (const part of shorterAndShorter(bytes)) {
      const square = await decode(part, "none").catch(() => undefined)
      if (!square) continue
      const warning = `${path}: this JPEG file has a flaw (${detailOf(flaw)}). It is used as far as it can be read.`
      notify({ text: printableLine(warning) })
      return square
    }
    throw flaw
  }

  try {
    // Cameras write many JPEGs that draw a warning and still decode whole.
    return await decode(bytes, "error").catch(salvage)
  } catch (error) {
    if (error instanceof UserError) throw error
    if (isOutOfMemory(error))
      throw new UserError(
        `${path}: there is not enough memory to decode it. Close other programs, or scale it down.`,
      )
    const raw = format === "TIFF" ? " A camera's raw file must be exported as JPEG." : ""
    throw new UserError(
      `${path}: this ${format} file is cut short or damaged (${detailOf(error)}). Copy or export it again.${raw}`,
    )
  }
}
