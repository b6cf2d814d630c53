// A square of pixels in the screen's 16 colours.
import { bytesToHex } from "@noble/hashes/utils.js"
import { encodePalette } from "../../../compile/art/palette.ts"
import { chooseColours } from "./choose.ts"
import { FIXED, MAX_OWN, nearest, ownColours, type Rgb } from "./colour.ts"
import { dither } from "./dither.ts"

export const PHOTO_SIZE = 120

export interface Photo {
  /** 48 bytes of RGB: the interface's colours, then up to eleven of the picture's own. */
  palette: Uint8Array
  /** Palette indices, by row. */
  pixels: Uint8Array
}

export function toPhoto(colours: Rgb[], isPixelArt: boolean, seeds?: Rgb[]): Photo {
  const found = ownColours(colours)
  const own = found.length <= MAX_OWN ? found : chooseColours(colours, seeds)
  const palette = [...FIXED, ...own]
  return {
    palette: encodePalette(own.map(colour => bytesToHex(Uint8Array.from(colour)))),
    pixels: isPixelArt
      ? Uint8Array.from(colours, colour => nearest(palette, colour))
      : dither(colours, PHOTO_SIZE, palette),
  }
}
