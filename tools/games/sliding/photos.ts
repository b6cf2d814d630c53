// Packs the sliding puzzle's pictures for flash: a palette, a tag, then the pixels as the VM stores an image.
import { createHash } from "node:crypto"
import { cached } from "../../disk/cache.ts"
import { fileFingerprint, toolsFingerprint } from "../../disk/fingerprints.ts"
import { UserError } from "../../terminal/errors.ts"
import { packLookAlikes } from "./pictures/look-alikes.ts"
import { SIDES } from "./plan.ts"
import { loadPhoto, type Photo, PHOTO_SIZE } from "./pictures/photo.ts"
import { packColumns } from "../../compile/art/bitmap.ts"
import { compress } from "../../compile/art/compress.ts"
import { constantsModule, EXPAND_IMPORT, type Compressed } from "../../compile/module.ts"

/** More could not fit in flash even with nothing else in it. */
const MAX_PHOTOS = 30

const PHOTO_BITS = 4
const PALETTE_BYTES = 3 * 2 ** PHOTO_BITS
const TAG_BYTES = 2
const TAG_AT = PALETTE_BYTES
const PIXELS_AT = TAG_AT + TAG_BYTES

function loadCached(path: string): Promise<Photo> {
  return cached(
    () => ["photo", toolsFingerprint(), path, fileFingerprint(path)],
    () => loadPhoto(path),
  )
}

function packPhoto({ palette, pixels }: Photo): Buffer {
  // A save names its picture by this, so that adding or removing others does not change it.
  const tag = createHash("sha256").update(pixels).digest().subarray(0, TAG_BYTES)
  return Buffer.concat([
    palette,
    tag,
    packColumns(PHOTO_SIZE, PHOTO_SIZE, PHOTO_BITS, (x, y) => pixels[y * PHOTO_SIZE + x]),
  ])
}

/** More tokens than this could take longer to expand than the VM lets a program work without a pause. */
const MOST_TOKEN_BYTES = 4400

function compressed(photo: Buffer): Compressed | undefined {
  const tokens = compress(photo)
  return tokens.length <= MOST_TOKEN_BYTES ? { tokens, size: photo.length } : undefined
}

/** `sizes` gives each picture's bytes of flash. A compact build compresses the first: the heap has room for one. */
export async function generatePhotos(
  paths: string[],
  isCompact = false,
): Promise<{ source: string; sizes: number[] }> {
  if (paths.length > MAX_PHOTOS)
    throw new UserError(
      `${paths.length} pictures, with those that ship, are more than flash holds: each takes 7,250 bytes.`,
    )
  // One at a time, since a decoded photo may take hundreds of megabytes.
  const loaded: Photo[] = []
  for (const path of paths) loaded.push(await loadCached(path))
  const photos = loaded.map(packPhoto)
  const alike = Buffer.concat(loaded.map((photo, i) => packLookAlikes(photo, SIDES, paths[i])))
  const first = isCompact ? compressed(photos[0]) : undefined
  return {
    source:
      (first ? EXPAND_IMPORT : "") +
      constantsModule({
        PHOTOS: first ? [first, ...photos.slice(1)] : photos,
        PHOTO_SIZE,
        PHOTO_BITS,
        TAG_AT,
        PIXELS_AT,
        LOOK_ALIKES: alike,
        SIZE_COUNT: SIDES.length,
      }),
    sizes: photos.map((photo, i) => (i === 0 && first ? first.tokens : photo).length),
  }
}
