// A PNG as a pixel editor saves it, as colours by row.
import { crc32 } from "node:zlib"
import { UserError } from "../../terminal/errors.ts"
import { readBytes } from "../../disk/files.ts"

/** Each pixel as 0xRRGGBB, or `CLEAR`. */
export type Sprite = Int32Array[]

export interface Size {
  width: number
  height: number
}

/** A PNG of which only the header has been read. */
export interface Png extends Size {
  /** Whether its transparent index lies outside its palette. */
  hasStrayIndex: boolean
  decode(): Promise<Sprite>
}

export const CLEAR = -1

const LONGEST_SIDE = 4096
/** The canvas cannot blend, so a pixel is either there or not. */
const LEAST_ALPHA = 128
const SIGNATURE_BYTES = 8
/** A chunk's length and type stand before its data, and its checksum after. */
const CHUNK = { head: 8, tail: 4 }

function findChunk(png: Buffer, type: string): { start: number; end: number; data: Buffer } | undefined {
  for (let start = SIGNATURE_BYTES; start + CHUNK.head <= png.length;) {
    const end = start + CHUNK.head + png.readUInt32BE(start) + CHUNK.tail
    if (png.toString("latin1", start + 4, start + CHUNK.head) === type)
      return { start, end, data: png.subarray(start + CHUNK.head, end - CHUNK.tail) }
    start = end
  }
}

/** The decoder drops all transparency if it covers more than the palette, so the palette is filled up. */
function withWholePalette(png: Buffer): Buffer {
  const palette = findChunk(png, "PLTE")
  const alphas = findChunk(png, "tRNS")?.data
  if (!palette || !alphas || alphas.length * 3 <= palette.data.length) return png
  const chunk = Buffer.alloc(CHUNK.head + alphas.length * 3 + CHUNK.tail)
  chunk.writeUInt32BE(alphas.length * 3)
  chunk.write("PLTE", 4)
  palette.data.copy(chunk, CHUNK.head)
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -CHUNK.tail)), chunk.length - CHUNK.tail)
  return Buffer.concat([png.subarray(0, palette.start), chunk, png.subarray(palette.end)])
}

/** The colours take the place of the bytes, so that a large PNG is in memory once. */
function toSprite(rgba: Buffer, { width, height }: Size): Sprite {
  const colours = new Int32Array(rgba.buffer, rgba.byteOffset, width * height)
  for (let i = 0; i < colours.length; i++)
    colours[i] = rgba[i * 4 + 3] < LEAST_ALPHA ? CLEAR : rgba.readUIntBE(i * 4, 3)
  return Array.from({ length: height }, (_, y) => colours.subarray(y * width, (y + 1) * width))
}

export async function openPng(path: string): Promise<Png> {
  const bytes = readBytes(path, 20e6)
  const { default: sharp } = await import("sharp")
  const refuse = ({ message }: Error): never => {
    throw new UserError(`cannot read ${path} as a PNG: ${message.split("\n")[0]}`)
  }
  if (!bytes.length) refuse(new Error("it is empty"))
  const header = await sharp(bytes, { limitInputPixels: false }).metadata().catch(refuse)
  const { format, width, height, isPalette } = header
  if (format !== "png") refuse(new Error(`it is a ${format.toUpperCase()} file`))
  if (width * height > LONGEST_SIDE ** 2)
    throw new UserError(
      `${path} is ${width}x${height}, and a PNG may have as many pixels as ${LONGEST_SIDE}x${LONGEST_SIDE}`,
    )
  const mended = isPalette ? withWholePalette(bytes) : bytes
  async function decode(): Promise<Sprite> {
    // The numbers that the artist typed must match the palette's, so a colour profile is not applied.
    const image = sharp(mended, { ignoreIcc: true }).toColourspace("srgb").ensureAlpha()
    return toSprite(await image.raw({ depth: "uchar" }).toBuffer().catch(refuse), header)
  }
  return { width, height, hasStrayIndex: mended !== bytes, decode }
}
