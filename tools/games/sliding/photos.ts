// Packs the sliding puzzle's pictures for flash: a palette, a tag, then the pixels as the VM stores an image.
import { createHash } from "node:crypto"
import { UserError } from "../../errors.ts"
import { packLookAlikes } from "./pictures/look-alikes.ts"
import { SIDES } from "./plan.ts"
import { loadPhoto, type Photo, PHOTO_SIZE } from "./pictures/photo.ts"
import { packColumns } from "../../compile/art/bitmap.ts"
import { constantsModule } from "../../compile/module.ts"

/** More could not fit in flash even with nothing else in it. */
const MAX_PHOTOS = 30

const PHOTO_BITS = 4
const PALETTE_BYTES = 3 * 2 ** PHOTO_BITS
const TAG_BYTES = 2
const TAG_AT = PALETTE_BYTES
const PIXELS_AT = TAG_AT + TAG_BYTES

function packPhoto({ palette, pixels }: Photo): Buffer {
  // A save names its picture by this, so that adding or removing others does not change it.
  const tag = createHash("sha256").update(pixels).digest().subarray(0, TAG_BYTES)
  return Buffer.concat([
    palette,
    tag,
    packColumns(PHOTO_SIZE, PHOTO_SIZE, PHOTO_BITS, (x, y) => pixels[y * PHOTO_SIZE + x]),
  ])
}

export async function generatePhotos(paths: string[]): Promise<{ source: string; data: [string, number][] }> {
  if (paths.length > MAX_PHOTOS)
    throw new UserError(
      `${paths.length} pictures, with those that ship, are more than flash holds: each takes 7,250 bytes.`,
    )
  const loaded = await Promise.all(paths.map(path => loadPhoto(path)))
  const photos = loaded.map(packPhoto)
  const alike = Buffer.concat(loaded.map((photo, i) => packLookAlikes(photo, SIDES, paths[i])))
  return {
    source: constantsModule({
      PHOTOS: photos,
      PHOTO_SIZE,
      PHOTO_BITS,
      PALETTE_BYTES,
      TAG_AT,
      PIXELS_AT,
      LOOK_ALIKES: alike,
      SIZE_COUNT: SIDES.length,
    }),
    data: [
      [
        `${photos.length} pictures, at 7,250 bytes each`,
        photos.reduce((sum, photo) => sum + photo.length, 0),
      ],
    ],
  }
}
