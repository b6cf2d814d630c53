import { hexToBytes } from "@noble/hashes/utils.js"
import { INTERFACE_COLOURS } from "../../../compile/art/palette.ts"

export type Rgb = [red: number, green: number, blue: number]

export function coloursOf(rgb: Uint8Array): Rgb[] {
  return Array.from({ length: rgb.length / 3 }, (_, i) => [rgb[3 * i], rgb[3 * i + 1], rgb[3 * i + 2]])
}

export function interfaceColour(name: string): Rgb {
  return [...hexToBytes(INTERFACE_COLOURS[name])] as Rgb
}

/** The colours that open every palette. */
export const FIXED: Rgb[] = Object.keys(INTERFACE_COLOURS).map(interfaceColour)

export const MAX_OWN = 16 - FIXED.length

/** Squared distance, weighted as the eye weighs the channels. */
export function distance(a: Rgb, b: Rgb): number {
  return 3 * (a[0] - b[0]) ** 2 + 4 * (a[1] - b[1]) ** 2 + 2 * (a[2] - b[2]) ** 2
}

/** The index of the closest colour; the first, if several are as close. */
export function nearest(palette: Rgb[], colour: Rgb): number {
  let best = 0
  let least = Infinity
  for (let i = 0; i < palette.length; i++) {
    const gap = distance(palette[i], colour)
    if (gap < least) {
      best = i
      least = gap
    }
  }
  return best
}

const key = (colour: Rgb): number => (colour[0] << 16) | (colour[1] << 8) | colour[2]

/** Each colour that the interface lacks, once, in order of appearance. */
export function ownColours(colours: Rgb[]): Rgb[] {
  const distinct = new Map(colours.map(colour => [key(colour), colour]))
  for (const colour of FIXED) distinct.delete(key(colour))
  return [...distinct.values()]
}
