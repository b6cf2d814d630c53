// Copying parts of 16-colour images, such as tiles and photos.
import { Image } from "@devicescript/graphics"
import { keepListening } from "../../device/contacts"
import { canvas } from "../../device/device"
import { ART, IS_ART_COMPACT } from "../../generated/flash"
import { artOffset } from "../core/art"
import { expand } from "../core/expand"

/** The places of the arguments of `blit`, which are kept in a list because the compiler crashes on a plain call. */
enum Blit {
  X,
  Y,
  Width,
  Height,
  Source,
  SourceX,
  SourceY,
  SourceWidth,
  SourceHeight,
}
const blitArguments = [0, 0, 0, 0, undefined, 0, 0, 0, 0, false, false] as Parameters<Image["blit"]>
let blit: Image["blit"]

// A screen takes longer to copy than a tap lasts, so the work is counted, in pixels, with stops to poll.
const CALL_WORK = 100
const WORK_BETWEEN_POLLS = 1800
let workOfCopy = 0
let work = 0

/** A sheet of square tiles from an art file, as one image with the tiles side by side. */
export function sheet(id: number): Image {
  const at = artOffset(id)
  const size = ART[at]
  const count = ART[at + 1]
  if (IS_ART_COMPACT) {
    const columnBytes = ((size + 7) >> 3) * 4
    return Image.alloc(size * count, size, 4, expand(ART, at + 2, size * count * columnBytes))
  }
  return Image.alloc(size * count, size, 4, ART, at + 2)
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
  work += workOfCopy
  if (work < WORK_BETWEEN_POLLS) return
  work = 0
  keepListening()
}
