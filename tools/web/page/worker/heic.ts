// HEIC, which only Safari decodes by itself.
import type { LoadFile } from "../content/bench-protocol.ts"
import { HEIC_FILE } from "../protocol.ts"
import { convertToSrgb } from "./display-p3.ts"

interface HeifImage {
  is_primary(): boolean
  get_width(): number
  get_height(): number
  display(target: ImageData, done: (filled: ImageData | null) => void): void
}

interface Libheif {
  HeifDecoder: new () => { decode(bytes: Uint8Array): HeifImage[] }
}

let library: Promise<Libheif> | undefined

/** Not importScripts: in the one file, the script has no address that WebKit lets a worker load. */
async function start(load: LoadFile): Promise<Libheif> {
  const script = new TextDecoder().decode(await load(HEIC_FILE))
  return new Function(`${script}\nreturn libheif()`)()
}

/** Display P3, which phones use, by its number or by the red primary in its profile. */
const DISPLAY_P3 = /colrnclx\0\f|XYZ \0{6}\x83[^]\0\0\x3d/
/** The boxes that describe a picture come before its data. */
const HEAD_BYTES = 65_536

/** The primary image, turned and cropped as its file says. */
export async function decodeHeic(bytes: Uint8Array, load: LoadFile): Promise<ImageBitmap> {
  const { HeifDecoder } = await (library ??= start(load))
  const images = new HeifDecoder().decode(bytes)
  const image = images.find(image => image.is_primary()) ?? images[0]
  const [width, height] = [image.get_width(), image.get_height()]
  const head = Array.from(bytes.subarray(0, HEAD_BYTES), byte => String.fromCharCode(byte)).join("")
  const target = new ImageData(width, height)
  const filled = await new Promise<ImageData | null>(resolve => image.display(target, resolve))
  if (DISPLAY_P3.test(head)) convertToSrgb(filled!.data)
  return createImageBitmap(filled!)
}
