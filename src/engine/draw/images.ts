// Copying parts of 16-colour images, such as tiles and photos.
import { Image } from "@devicescript/graphics"
import { keepListening } from "../../device/contacts"
import { canvas } from "../../device/device"
import { HEIGHT, PIXEL_BITS, WIDTH } from "../../device/screen"
import { ART, IS_ART_COMPACT } from "../../generated/flash"
import { artOffset } from "../core/art"
import { expand } from "../core/expand"
import { Blit, newCopy } from "./blit"
import { columnOffset } from "./columns"

const blitArguments = newCopy(false)
let blit: Image["blit"]

// A screen takes longer to copy than a tap lasts, so the work is counted, in pixels, with stops to poll.
const CALL_WORK = 100
const SHEET_WORK = 400
const WORK_BETWEEN_POLLS = 1800
let workOfCopy = 0
let work = 0

function countWork(pixels: number): void {
  work += pixels
  if (work < WORK_BETWEEN_POLLS) return
  work = 0
  keepListening()
}

/** A sheet's bytes as an image of `bits` bits a pixel. */
function sheetImage(id: number, bits: 1 | 4): Image {
  const at = artOffset(id)
  const size = ART[at]
  const width = size * ART[at + 1]
  const height = (size * PIXEL_BITS) / bits
  if (IS_ART_COMPACT) {
    const columnBytes = ((size + 7) >> 3) * 4
    return Image.alloc(width, height, bits, expand(ART, at + 2, width * columnBytes))
  }
  return Image.alloc(width, height, bits, ART, at + 2)
}

/** A sheet of square tiles from an art file, as one image with the tiles side by side. */
export function sheet(id: number): Image {
  return sheetImage(id, PIXEL_BITS)
}

/** Draws a whole sheet, unmarked, more quickly than `copyImage`. The size of its tiles must be a multiple of 8. */
export function stampSheet(id: number, x: number, y: number): void {
  // Images of one bit a pixel are drawn a byte at a time.
  const canvasBits = Image.alloc(WIDTH, HEIGHT * PIXEL_BITS, 1, canvas.buffer, columnOffset(0))
  canvasBits.drawImage(sheetImage(id, 1), x, y * PIXEL_BITS)
  countWork(SHEET_WORK)
}

/** Sets what `copyImage` copies: parts of a 16-colour image of one size, enlarged `zoom` times. */
export function useImage(image: Image, width: number, height: number, zoom = 1): void {
  blit = canvas.blit
  blitArguments[Blit.Width] = width * zoom
  blitArguments[Blit.Height] = height * zoom
  blitArguments[Blit.Source] = image
  blitArguments[Blit.SourceWidth] = width
  blitArguments[Blit.SourceHeight] = height
  workOfCopy = CALL_WORK + width * height * zoom * zoom
}

/** Copies the part at (`fromX`, `fromY`) of the image that `useImage` has set, unmarked. */
export function copyImage(x: number, y: number, fromX: number, fromY: number): void {
  blitArguments[Blit.X] = x
  blitArguments[Blit.Y] = y
  blitArguments[Blit.SourceX] = fromX
  blitArguments[Blit.SourceY] = fromY
  blit(...blitArguments)
  countWork(workOfCopy)
}
