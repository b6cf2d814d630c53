// An image file as the pixels that the packer takes.
import type { PixelSource } from "../../../content/packer.ts"
import { coloursOf, ownColours } from "./colour.ts"
import { decodeSquare } from "./decode.ts"
import { PHOTO_SIZE } from "./reduce.ts"

/**
 * libimagequant's 16 colours. A save knows its picture by the pixels that follow from these, so a file must
 * keep getting them.
 */
async function seedsOf(rgb: Uint8Array): Promise<Uint8Array> {
  const { default: sharp } = await import("sharp")
  const png = await sharp(rgb, { raw: { width: rgb.length / 3, height: 1, channels: 3 } })
    .png({ palette: true, colours: 16, dither: 0, effort: 7 })
    .toBuffer()
  return Uint8Array.from(ownColours(coloursOf(await sharp(png).removeAlpha().raw().toBuffer())).flat())
}

/** Upright, and cropped square. */
export async function loadPixels(path: string): Promise<Required<Omit<PixelSource, "name" | "hash">>> {
  const { colours, pixelArt } = await decodeSquare(path, PHOTO_SIZE)
  const rgb = Uint8Array.from(colours.flat())
  return { rgb, isPixelArt: pixelArt, seeds: await seedsOf(rgb) }
}
