import { encodePalette } from "../../../compile/art/palette.ts"
import { chooseColours } from "./choose.ts"
import { FIXED, MAX_OWN, nearest, ownColours } from "./colour.ts"
import { decodeSquare } from "./decode.ts"
import { dither } from "./dither.ts"

export const PHOTO_SIZE = 120

export interface Photo {
  /** 48 bytes of RGB: the interface's colours, then up to eleven of the picture's own. */
  palette: Uint8Array
  /** Palette indices, by row. */
  pixels: Uint8Array
}

/** An image file as a puzzle picture: upright, cropped square and in the screen's 16 colours. */
export async function loadPhoto(path: string): Promise<Photo> {
  const { colours, pixelArt } = await decodeSquare(path, PHOTO_SIZE)
  const found = ownColours(colours)
  const own = found.length <= MAX_OWN ? found : await chooseColours(colours)
  const palette = [...FIXED, ...own]
  return {
    palette: encodePalette(own.map(colour => Buffer.from(colour).toString("hex"))),
    pixels: pixelArt
      ? Uint8Array.from(colours, colour => nearest(palette, colour))
      : dither(colours, PHOTO_SIZE, palette),
  }
}
