// Packs the sliding puzzle's pictures: a palette, a tag, the pixels as the VM stores an image, and the tiles that look alike.
import { sha256 } from "@noble/hashes/sha2.js"
import { concatBytes } from "@noble/hashes/utils.js"
import { packColumns } from "../../compile/art/bitmap.ts"
import { ContentError, type Sentence } from "../../content/errors.ts"
import { fileName } from "../../content/item.ts"
import type { Packer, PixelSource } from "../../content/packer.ts"
import { viewOf } from "../../content/sections.ts"
import { PALETTE_BYTES } from "../../formats.ts"
import { coloursOf, FIXED } from "./pictures/colour.ts"
import { lookAlikes } from "./pictures/look-alikes.ts"
import { PHOTO_SIZE, toPhoto, type Photo } from "./pictures/reduce.ts"
import { SIDES } from "./sides.ts"
import { mark, t } from "../../terminal/words.ts"

/** More could not fit in flash even with nothing else in it. */
const MOST_PHOTOS = 30

const PHOTO_BITS = 4
const TAG_BYTES = 2
const PIXELS_AT = PALETTE_BYTES + TAG_BYTES
const PHOTO_BYTES = PIXELS_AT + (PHOTO_SIZE ** 2 * PHOTO_BITS) / 8
/** A picture's entry in the directory has, for each size, 32 bits for the tiles that are always numbered. */
const ENTRY_BYTES = SIDES.length * 4

export const LAYOUT = { PHOTO_SIZE, PHOTO_BITS, TAG_AT: PALETTE_BYTES, PIXELS_AT, ENTRY_BYTES }

const alikeBySize = (photo: Photo): number[][] => SIDES.map(side => lookAlikes(photo, side))

function packPhoto({ palette, pixels }: Photo, alike: number[][]): Uint8Array {
  // A save names its picture by this, so that adding or removing others does not change it.
  const tag = sha256(pixels).subarray(0, TAG_BYTES)
  const columns = packColumns(PHOTO_SIZE, PHOTO_SIZE, PHOTO_BITS, (x, y) => pixels[y * PHOTO_SIZE + x])
  const entry = new Uint8Array(ENTRY_BYTES)
  for (const [mode, tiles] of alike.entries()) {
    const mask = tiles.reduce((bits, tile) => bits | (1 << tile), 0)
    viewOf(entry).setInt32(mode * 4, mask, true)
  }
  return concatBytes(palette, tag, columns, entry)
}

function unpackPhoto(bytes: Uint8Array): Photo {
  const pixels = Uint8Array.from({ length: PHOTO_SIZE ** 2 }, (_, i) => {
    const nibble = (i % PHOTO_SIZE) * PHOTO_SIZE + Math.floor(i / PHOTO_SIZE)
    return (bytes[PIXELS_AT + (nibble >> 1)] >> ((nibble & 1) * PHOTO_BITS)) & 0x0f
  })
  return { palette: bytes.subarray(0, PALETTE_BYTES), pixels }
}

/** Without their numbers, a picture could look solved and not be. */
function alikeNotices(alike: number[][]): Sentence[] {
  const counts = alike.flatMap(({ length }, i) =>
    length ? [t("{count} at {side}x{side}", { count: length, side: SIDES[i] })] : [],
  )
  const text = "some tiles look alike, so they always show their numbers: {counts}."
  return counts.length ? [{ text, values: { counts: counts.join(", ") } }] : []
}

function checkCount(count: number): void {
  if (count === 0) throw new ContentError({ text: "The sliding puzzle needs at least one picture." })
  if (count > MOST_PHOTOS)
    throw new ContentError({
      text: "{count} pictures, with those that ship, are more than flash holds: each takes {bytes} bytes.",
      values: { count, bytes: PHOTO_BYTES },
    })
}

export const packer: Packer<PixelSource> = {
  kind: "pictures",
  noun: mark("picture"),
  side: PHOTO_SIZE,
  givesWay: true,
  buffers: { PHOTOS: MOST_PHOTOS, PHOTO_DIRECTORY: "one" },
  checkCount,

  async pack({ name, hash, rgb, isPixelArt = false, seeds }) {
    const photo = toPhoto(coloursOf(rgb), isPixelArt, seeds && coloursOf(seeds))
    const alike = alikeBySize(photo)
    const title = fileName(name).replace(/(?<=.)\.[^.]*$/, "")
    const item = { kind: packer.kind, title, shipped: false, hash, bytes: packPhoto(photo, alike) }
    return { item, notices: alikeNotices(alike) }
  },

  link(items) {
    checkCount(items.length)
    return {
      PHOTOS: items.map(({ bytes }) => bytes.subarray(0, PHOTO_BYTES)),
      PHOTO_DIRECTORY: concatBytes(...items.map(({ bytes }) => bytes.subarray(PHOTO_BYTES))),
    }
  },

  unlink(buffers) {
    const directory = buffers.PHOTO_DIRECTORY as Uint8Array
    return (buffers.PHOTOS as Uint8Array[])
      .slice(0, directory.length / ENTRY_BYTES)
      .map((photo, i) => concatBytes(photo, directory.subarray(i * ENTRY_BYTES, (i + 1) * ENTRY_BYTES)))
  },

  preview({ bytes }) {
    const { palette, pixels } = unpackPhoto(bytes)
    const colours = coloursOf(palette)
    return Uint8Array.from([...pixels].flatMap(pixel => colours[pixel]))
  },

  recover(literals) {
    return literals
      .filter(bytes => bytes.length === PHOTO_BYTES && FIXED.flat().every((byte, i) => bytes[i] === byte))
      .map(unpackPhoto)
      .map(photo => ({ bytes: packPhoto(photo, alikeBySize(photo)) }))
  },
}
