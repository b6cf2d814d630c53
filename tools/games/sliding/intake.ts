import type { Intake } from "../../content/intake.ts"
import { packer } from "./packer.ts"
import { flatten } from "./pictures/backdrop.ts"
import { checkFormat } from "./pictures/format.ts"
import { asPixelArt, mayBePixelArt } from "./pictures/pixel-art.ts"
import { PHOTO_SIZE } from "./pictures/reduce.ts"
import { mark } from "../../terminal/words.ts"

export const intake: Intake = {
  packer,
  heading: mark("Photos for the sliding puzzle"),
  added: mark(
    "“{title}” is in. To play it, start the sliding puzzle and press Left or Right until it shows.",
  ),
  fileName: /\.(jpe?g|png|gif|webp|avif|hei[cf]|tiff?|bmp|svg|jxl|psd|pdf)$/i,
  photo: {
    formatOf: checkFormat,
    pixelsOf(read, side, format) {
      const art = mayBePixelArt(format, side, PHOTO_SIZE) && asPixelArt(read(side), side, PHOTO_SIZE)
      return { rgb: Uint8Array.from((art || flatten(read(PHOTO_SIZE))).flat()), isPixelArt: !!art }
    },
  },
}
