// A photo as the browser decodes it: upright, and converted to sRGB as it is drawn.
import { ContentError } from "../../../content/errors.ts"
import type { ReadSquare } from "../../../content/intake.ts"
import type { Crop } from "../content/crop.ts"
import type { LoadFile } from "../content/bench-protocol.ts"
import type { LentFile } from "../content/lent-file.ts"
import { decodeHeic } from "./heic.ts"

/** The side of the copy that the user moves about. */
const SHOWN_SIDE = 1600

export async function decodePhoto(file: LentFile, format: string, load: LoadFile): Promise<ImageBitmap> {
  try {
    if (format === "HEIC") return await decodeHeic(await file.access.bytes(), load)
    return await file.access.bitmap()
  } catch {
    const text =
      "this browser cannot read this {format} file. It may be damaged, or too large. Export it again as JPEG or PNG."
    throw new ContentError({ text, values: { format } }, file.name)
  }
}

/** Goes by halves, since not every browser averages all the pixels that a larger step merges. */
function scaled(photo: ImageBitmap, part: DOMRect, width: number, height: number): OffscreenCanvas {
  const isFar = part.width > 2 * width
  const source = isFar ? scaled(photo, part, 2 * width, 2 * height) : photo
  const from = isFar ? new DOMRect(0, 0, source.width, source.height) : part
  const canvas = new OffscreenCanvas(width, height)
  const pen = canvas.getContext("2d", { willReadFrequently: true })!
  pen.drawImage(source, from.x, from.y, from.width, from.height, 0, 0, width, height)
  return canvas
}

export function shownCopy(photo: ImageBitmap): ImageBitmap {
  const { width, height } = photo
  const scale = Math.min(1, SHOWN_SIDE / Math.max(width, height))
  const whole = new DOMRect(0, 0, width, height)
  return scaled(photo, whole, Math.ceil(width * scale), Math.ceil(height * scale)).transferToImageBitmap()
}

export function squareOf(photo: ImageBitmap, { left, top, side }: Crop): ReadSquare {
  return wanted => {
    const pen = scaled(photo, new DOMRect(left, top, side, side), wanted, wanted).getContext("2d")!
    return new Uint8Array(pen.getImageData(0, 0, wanted, wanted).data.buffer)
  }
}
