// HEIC and AVIF. sharp's prebuilt binaries read the container of both, but lack HEIC's codec, HEVC.
import { createRequire } from "node:module"
import { crc32, deflateSync } from "node:zlib"
import type { Sharp } from "sharp"

interface Failure {
  code: unknown
  message: string
}

interface Decoded {
  image: unknown
  channels: { data: Uint8Array; width: number; height: number; stride: number }[]
}

/** The calls of libheif-js that are used. Its own classes print their failures instead of throwing them. */
interface Libheif {
  heif_error_code: { heif_error_Ok: unknown }
  heif_colorspace: { heif_colorspace_RGB: unknown }
  heif_chroma: { heif_chroma_interleaved_RGBA: unknown }
  heif_context_alloc(): unknown
  heif_context_free(context: unknown): void
  heif_context_read_from_memory(context: unknown, bytes: Uint8Array): Failure
  heif_js_context_get_primary_image_handle(context: unknown): object | Failure
  heif_js_decode_image2(handle: unknown, space: unknown, chroma: unknown): Decoded | Failure
  heif_image_handle_release(handle: unknown): void
  heif_image_release(image: unknown): void
}

const loadSharp = async (): Promise<typeof import("sharp").default> => (await import("sharp")).default

/** The primary image, turned and cropped as its file says, in the file's own colour space. */
async function decodeHevc(bytes: Buffer): Promise<Sharp> {
  const sharp = await loadSharp()
  const heif: Libheif = createRequire(import.meta.url)("libheif-js/wasm-bundle")
  const context = heif.heif_context_alloc()
  try {
    const read = heif.heif_context_read_from_memory(context, bytes)
    if (read.code !== heif.heif_error_code.heif_error_Ok) throw new Error(read.message)
    const handle = heif.heif_js_context_get_primary_image_handle(context)
    if ("code" in handle) throw new Error(handle.message)
    const rgb = heif.heif_colorspace.heif_colorspace_RGB
    const decoded = heif.heif_js_decode_image2(handle, rgb, heif.heif_chroma.heif_chroma_interleaved_RGBA)
    heif.heif_image_handle_release(handle)
    if ("code" in decoded) throw new Error(decoded.message)

    const [{ data, width, height, stride }] = decoded.channels
    const rgba = new Uint8Array(4 * width * height)
    for (let y = 0; y < height; y++)
      rgba.set(data.subarray(y * stride, y * stride + 4 * width), 4 * width * y)
    heif.heif_image_release(decoded.image)
    return sharp(rgba, { raw: { width, height, channels: 4 }, limitInputPixels: false })
  } finally {
    heif.heif_context_free(context)
  }
}

/** A file may name its primaries by number, in an `nclx` colour box, instead of carrying a profile. */
async function namedProfile(bytes: Buffer): Promise<Buffer | undefined> {
  const displayP3 = Buffer.from("colrnclx\x00\x0c", "latin1")
  const box = bytes.indexOf("colrnclx")
  if (box < 0 || box !== bytes.indexOf(displayP3)) return undefined
  const sharp = await loadSharp()
  const dot = sharp({ create: { width: 1, height: 1, channels: 3, background: "black" } })
  return (await sharp(await dot.withIccProfile("p3").png().toBuffer()).metadata()).icc
}

/** The signature and the header chunk. */
const PNG_HEADER_BYTES = 33

/** sharp converts only from a profile that a file carries, so the pixels go through a PNG that has it. */
async function withProfile(image: Sharp, icc: Buffer): Promise<Sharp> {
  const sharp = await loadSharp()
  const png = await image.png({ compressionLevel: 0 }).toBuffer()
  const data = Buffer.concat([Buffer.from("icc\0\0"), deflateSync(icc)])
  const chunk = Buffer.concat([Buffer.alloc(4), Buffer.from("iCCP"), data, Buffer.alloc(4)])
  chunk.writeUInt32BE(data.length)
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4)
  const tagged = Buffer.concat([png.subarray(0, PNG_HEADER_BYTES), chunk, png.subarray(PNG_HEADER_BYTES)])
  return sharp(tagged, { limitInputPixels: false })
}

/** `opened` is sharp's view of `bytes`. The result is one whose pixels it can read and convert to sRGB. */
export async function openHeif(bytes: Buffer, opened: Sharp): Promise<Sharp> {
  const { compression, icc } = await opened.metadata()
  const isHevc = compression === "hevc"
  if (icc && !isHevc) return opened
  const image = isHevc ? await decodeHevc(bytes) : opened
  const profile = icc ?? (await namedProfile(bytes))
  return profile ? withProfile(image, profile) : image
}
