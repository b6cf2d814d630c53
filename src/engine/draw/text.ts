import { Image } from "@devicescript/graphics"
import { keepListening } from "../../device/contacts"
import { WIDTH } from "../../device/screen"
import { FONT, HAS_WIDE_CHARACTERS, TEXT_HEIGHT, TEXT_RISE, WIDE_CHARACTERS } from "../../generated/flash"
import { FIRST_WIDE_CODE } from "../../generated/formats"
import { mark } from "../changes"
import { drawMask } from "./pen"

/** Which part of a text stands at its `x`. */
export enum Align {
  Left,
  Centre,
  Right,
}

const LAST_ASCII = 127
const COLUMN_BYTES = 2
/** The mask has a blank column before its first glyph and after its last. */
const MARGIN = 1

/** One line of text as a mask. */
const line = Buffer.alloc(WIDTH * COLUMN_BYTES)
const addGlyph = line.blitAt
const newImage = Image.alloc

/** A character that no string of the art has gets the code before the wide ones, which shows as "?". */
function codesOf(words: string): number[] {
  const codes: number[] = []
  for (let i = 0; i < words.length; i++) {
    const code = words.charCodeAt(i)
    codes.push(code > LAST_ASCII ? FIRST_WIDE_CODE + WIDE_CHARACTERS.indexOf(words[i]) : code)
  }
  return codes
}

/** Fills `line`, and gives its width. The font opens with the offset of each glyph, which ends at the next. */
function setLine(words: string): number {
  let codes: Buffer | number[] = Buffer.from(words)
  // The bytes of ASCII are its codes, so numbers are as quick in every language.
  if (HAS_WIDE_CHARACTERS) codes = codes.length === words.length ? codes : codesOf(words)
  const count = codes.length
  let size = MARGIN * COLUMN_BYTES
  for (let i = 0; i < count; i++) {
    const startAndEnd = FONT.getAt(codes[i] * 2, "i32")
    const start = startAndEnd & 0xffff
    const length = (startAndEnd >> 16) - start
    addGlyph(size, FONT, start, length)
    size += length
  }
  return Math.min(size >> 1, WIDTH)
}

/** Draws a string or a number. Its cost grows with its characters, so fixed text is better as a picture. */
export function text(value: string | number, x: number, y: number, colour: number, align?: Align): void {
  const width = setLine("" + value)
  const inkWidth = width - 2 * MARGIN
  let left = x - MARGIN
  if (align === Align.Centre) left -= inkWidth >> 1
  if (align === Align.Right) left -= inkWidth
  if (HAS_WIDE_CHARACTERS) y -= TEXT_RISE
  drawMask(newImage(width, TEXT_HEIGHT, 1, line), left, y, colour)
  mark(left, y, width, TEXT_HEIGHT)
  keepListening()
}
