// Drawing, in canvas units. Each call marks what it covers, so views never think about the panel.
import { Image } from "@devicescript/graphics"
import { ART, FONT } from "../generated/flash"
import { artOffset } from "./art"
import { mark, markAll, palette, WIDTH } from "./changes"
import { device } from "./device"

/** The interface's colours. The other eleven belong to whatever is on screen. */
export enum Colour {
  Night,
  White,
  Grey,
  Slate,
  Gold,
}

export enum Align {
  Left,
  Centre,
  Right,
}

export const TEXT_HEIGHT = 9

/** Starts a new screen. Every pixel is sent again, so only here may the palette change. */
export function clear(paletteId?: number): void {
  if (paletteId !== undefined) palette.blitAt(0, ART, artOffset(paletteId), 48)
  device.frame.fill(Colour.Night)
  markAll()
}

export function fill(x: number, y: number, width: number, height: number, colour: number): void {
  device.frame.fillRect(x, y, width, height, colour)
  mark(x, y, width, height)
}

/** Draws a picture from an art file, all in `ink` if that is given. It costs about 0.2 ms a shape. */
export function paint(picture: number, x = 0, y = 0, ink = -1): void {
  const { frame } = device
  const art = ART
  let at = art.getAt(picture << 1, "u16") + 4
  mark(x + art[at - 2], y + art[at - 1], art[at - 4], art[at - 3])
  for (let width = art[at]; width; width = art[at]) {
    let colour = ink
    if (ink < 0) colour = art[at + 4]
    const bits = art.getAt(at + 5, "u16")
    // Of the VM's ways to draw an image, only a 1-bit mask in a colour is both fast and right.
    if (bits) {
      const mask = Image.alloc(width, art[at + 1], 1, art, bits)
      frame.drawTransparentImage(mask, x + art[at + 2], y + art[at + 3], colour)
    } else frame.fillRect(x + art[at + 2], y + art[at + 3], width, art[at + 1], colour)
    at += 7
  }
}

/** One line of text as a mask, two bytes a column. Its first column stays blank. */
const line = Buffer.alloc(WIDTH * 2)

/** Draws a string or a number. It costs about 0.1 ms a character, so fixed text is better as a picture. */
export function text(value: string | number, x: number, y: number, colour: number, align?: Align): void {
  const characters = "" + value
  let size = 2
  for (let i = 0; i < characters.length; i++) {
    const entry = characters.charCodeAt(i) << 1
    const start = FONT.getAt(entry, "u16")
    const length = FONT.getAt(entry + 2, "u16") - start
    line.blitAt(size, FONT, start, length)
    size += length
  }
  const width = Math.min(size >> 1, WIDTH)
  x -= 1 + (((width - 2) * align) >> 1)
  const mask = Image.alloc(width, TEXT_HEIGHT, 1, line)
  device.frame.drawTransparentImage(mask, x, y, colour)
  mark(x, y, width, TEXT_HEIGHT)
}

/** Replaces a number on a slate panel, such as a score, centred on `x`. */
export function readout(value: string | number, x: number, y: number): void {
  fill(x - 21, y, 42, 8, Colour.Slate)
  text(value, x, y, Colour.White, Align.Centre)
}
