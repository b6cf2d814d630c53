// One tile of a sheet at a time, as an image that reads straight from flash.
import { Image } from "@devicescript/graphics"
import { ART, IS_ART_COMPACT } from "../../generated/flash"
import { artOffset } from "../core/art"
import { expand } from "../core/expand"

export interface Frames {
  id: number
  size: number
  count: number
  bytes: Buffer
  /** Where the first frame starts in `bytes`. */
  at: number
  frameBytes: number
}

const opened: Frames[] = []
const newImage = Image.alloc

export function framesOf(id: number): Frames {
  for (const known of opened) {
    if (known.id === id) return known
  }
  // A sheet is its size and its count of frames, a byte each, and then the frames.
  const at = artOffset(id)
  const size = ART[at]
  // A column has eight pixels in each word of four bytes, and ends on a whole word.
  const frameBytes = size * ((size + 7) >> 3) * 4
  const frames = { id, size, count: ART[at + 1], bytes: ART, at: at + 2, frameBytes }
  if (IS_ART_COMPACT) {
    frames.bytes = expand(ART, frames.at, frames.count * frameBytes)
    frames.at = 0
  }
  opened.push(frames)
  return frames
}

export function frameImage({ size, bytes, at, frameBytes }: Frames, frame: number): Image {
  return newImage(size, size, 4, bytes, at + frame * frameBytes)
}
