// Drawing, in canvas units. `clear`, `fill`, `paint` and `text` mark what they cover, so a view need never
// think about the panel. Where time is short, a view marks an area once and uses the quick, unmarked calls in it.
import { Image } from "@devicescript/graphics"
import {
  ART,
  FONT,
  SHAPE_COLOUR,
  SHAPE_HEIGHT,
  SHAPE_MASK,
  SHAPE_WIDTH,
  SHAPE_X,
  SHAPE_Y,
} from "../generated/flash"
import { artOffset } from "./art"
import { COLUMN_BYTES, HEIGHT, mark, markAll, palette, WIDTH } from "./changes"
import { canvas } from "./device"
import { forgetHud } from "./hud"
import { keepListening } from "./input"

export { canvas }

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

const TEXT_HEIGHT = 9

// Natives are looked up once, since a look-up by name costs as much as a small rectangle.
/** `fill`, unmarked. */
export let rect: (x: number, y: number, width: number, height: number, colour: number) => void
/** Of the VM's ways to draw an image, only a 1-bit mask in a colour is both fast and right. */
let drawMask: (mask: Image, x: number, y: number, colour: number) => void
let blit: Image["blit"]
const newImage = Image.alloc

// A screen takes longer to draw than a tap lasts, so drawing counts its work, in tenths of a ms, and stops to poll.
const WORK_BETWEEN_POLLS = 25
const SHAPE_WORK = 2
/** A shape takes a tenth more for each 8 columns. */
const WIDE_SHAPE_SHIFT = 3
const TILE_WORK = 4
const TEXT_WORK = 4
const PIXELS_A_WORK = 70
let work = 0
let copyWork = 0

function listen(): void {
  work = 0
  keepListening()
}

export function startCanvas(): void {
  rect = canvas.fillRect
  blit = canvas.blit
  drawMask = canvas.drawTransparentImage
}

/** Starts a new screen. Every pixel is sent again, so the palette may change. */
export function clear(paletteId?: number): void {
  if (paletteId !== undefined) palette.blitAt(0, ART, artOffset(paletteId), 48)
  rect(0, 0, WIDTH, HEIGHT, Colour.Night)
  markAll()
  forgetHud()
  listen()
}

/** Draws a game without its panels and lettering, to stand behind a box that would cut through them. */
export function drawBackdrop(draw: (all: boolean) => void): void {
  drawMask = (mask, x, y, colour) => {
    if (!colour || colour > Colour.Gold) canvas.drawTransparentImage(mask, x, y, colour)
  }
  rect = (x, y, width, height, colour) =>
    canvas.fillRect(x, y, width, height, hex`00 03 03 00 03 05 06 07 08 09 0a 0b 0c 0d 0e 0f`[colour])
  try {
    draw(true)
  } finally {
    startCanvas()
  }
}

/** Darkens all but the interface's colours, until the next `clear` with a palette. */
export function dim(): void {
  listen()
  for (let i = (Colour.Gold + 1) * 3; i < 48; i++) palette[i] = (palette[i] + palette[i % 3] * 2) / 3
  markAll()
  listen()
}

export function fill(x: number, y: number, width: number, height: number, colour: number): void {
  rect(x, y, width, height, colour)
  mark(x, y, width, height)
  work += SHAPE_WORK
}

/** `paint`, unmarked. A picture's first shape is only its bounds, and its last is followed by an empty one. */
export function stamp(picture: number, x: number, y: number, ink?: number): void {
  let i = ART.getAt(picture << 1, "u16") + 1
  for (let width = SHAPE_WIDTH[i]; width; width = SHAPE_WIDTH[i]) {
    let colour = SHAPE_COLOUR[i]
    if (ink >= 0) colour = ink
    const bits = SHAPE_MASK.getAt(i + i, "u16")
    if (bits) drawMask(newImage(width, SHAPE_HEIGHT[i], 1, ART, bits), x + SHAPE_X[i], y + SHAPE_Y[i], colour)
    else rect(x + SHAPE_X[i], y + SHAPE_Y[i], width, SHAPE_HEIGHT[i], colour)
    i++
    work += SHAPE_WORK + (width >> WIDE_SHAPE_SHIFT)
    if (work > WORK_BETWEEN_POLLS) listen()
  }
}

/** `stamp` in half the time, for a picture that is one rectangle and then one mask. */
export function stampTile(picture: number, x: number, y: number): void {
  let i = ART.getAt(picture << 1, "u16") + 1
  rect(x + SHAPE_X[i], y + SHAPE_Y[i], SHAPE_WIDTH[i], SHAPE_HEIGHT[i], SHAPE_COLOUR[i])
  i++
  const mask = newImage(SHAPE_WIDTH[i], SHAPE_HEIGHT[i], 1, ART, SHAPE_MASK.getAt(i + i, "u16"))
  drawMask(mask, x + SHAPE_X[i], y + SHAPE_Y[i], SHAPE_COLOUR[i])
  work += TILE_WORK
  if (work > WORK_BETWEEN_POLLS) listen()
}

/** Draws a picture from an art file, all in `ink` if that is given. It costs about 0.15 ms a shape. */
export function paint(picture: number, x = 0, y = 0, ink = -1): void {
  const i = ART.getAt(picture << 1, "u16")
  mark(x + SHAPE_X[i], y + SHAPE_Y[i], SHAPE_WIDTH[i], SHAPE_HEIGHT[i])
  stamp(picture, x, y, ink)
}

/** One line of text as a mask, two bytes a column. Its first column stays blank. */
const line = Buffer.alloc(WIDTH * 2)
const addGlyph = line.blitAt

/** Draws a string or a number. It costs about 0.1 ms a character, so fixed text is better as a picture. */
export function text(value: string | number, x: number, y: number, colour: number, align?: Align): void {
  const codes = Buffer.from("" + value)
  let size = 2
  for (let i = 0, count = codes.length; i < count; i++) {
    // A glyph's entry, and the next one, are its start and its end.
    const span = FONT.getAt(codes[i] << 1, "i32")
    const length = (span >> 16) - (span & 0xffff)
    addGlyph(size, FONT, span & 0xffff, length)
    size += length
  }
  const width = Math.min(size >> 1, WIDTH)
  x -= 1 + (((width - 2) * align) >> 1)
  drawMask(newImage(width, TEXT_HEIGHT, 1, line), x, y, colour)
  mark(x, y, width, TEXT_HEIGHT)
  work += codes.length + TEXT_WORK
  if (work > WORK_BETWEEN_POLLS) listen()
}

/** Replaces a number on a slate panel, such as a score, centred on `x`. */
export function readout(value: string | number, x: number, y: number, width = 42): void {
  // A panel has room for seven digits.
  if (typeof value === "number") if (value > 9_999_999) value = Math.idiv(value, 1000) + "k"
  fill(x - (width >> 1), y, width, 8, Colour.Slate)
  text(value, x, y, Colour.White, Align.Centre)
}

/** Replaces a number in the slate bar at the top of the screen. */
export function barReadout(value: string | number, x: number, width: number, colour = Colour.White): void {
  fill(x - 1, 2, width + 1, 7, Colour.Slate)
  text(value, x, 2, colour)
}

/** A sheet of square tiles from an art file, as one image with the tiles side by side. */
export function sheet(id: number): Image {
  const at = artOffset(id)
  return newImage(ART[at] * ART[at + 1], ART[at], 4, ART, at + 2)
}

/** The arguments of `blit`, kept because the compiler crashes on a call with them written out. */
const blitArguments = [0, 0, 0, 0, undefined, 0, 0, 0, 0, false, false] as Parameters<Image["blit"]>

/** Sets what `copyImage` copies: parts of a 16-colour image of one size, enlarged `zoom` times. */
export function useImage(image: Image, width: number, height: number, zoom = 1): void {
  blitArguments[2] = width * zoom
  blitArguments[3] = height * zoom
  blitArguments[4] = image
  blitArguments[7] = width
  blitArguments[8] = height
  copyWork = SHAPE_WORK + Math.idiv(width * height * zoom * zoom, PIXELS_A_WORK)
}

/** Copies the part at (`fromX`, `fromY`), unmarked. It costs about 0.1 ms, and 0.14 ms more for each 100 pixels. */
export function copyImage(x: number, y: number, fromX: number, fromY: number): void {
  blitArguments[0] = x
  blitArguments[1] = y
  blitArguments[5] = fromX
  blitArguments[6] = fromY
  blit(...blitArguments)
  work += copyWork
  if (work > WORK_BETWEEN_POLLS) listen()
}

/** Where a column starts in `canvas.buffer`, of which the frame is the last part. */
export function columnOffset(x: number): number {
  return canvas.buffer.length - (WIDTH - x) * COLUMN_BYTES
}

/** Repeats whole columns of the canvas to their right, until they stand `times` side by side. Unmarked. */
export function repeatColumns(x: number, width: number, times: number): void {
  const { buffer } = canvas
  const bytes = width * COLUMN_BYTES
  const from = columnOffset(x)
  while (--times) buffer.blitAt(from + times * bytes, buffer, from, bytes)
}

/** Moves a rectangle's pixels down by `rows`, and those that fall out to its top. All but `x` and `width` are even. */
export function rollDown(x: number, y: number, width: number, height: number, rows: number): void {
  const { rotate } = canvas.buffer
  const shift = -rows >> 1
  const bytes = height >> 1
  let at = columnOffset(x) + (y >> 1)
  for (const end = at + width * COLUMN_BYTES; at < end; at += COLUMN_BYTES) rotate(shift, at, at + bytes)
  mark(x, y, width, height)
}
