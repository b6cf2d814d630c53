import type { ContentKind } from "../../compile/content.ts"

export const kinds: ContentKind[] = [
  {
    name: "picture",
    key: "pictures",
    keyHelp: "Photos for the sliding puzzle.",
    // A PNG at the top of the folder is more likely a screenshot.
    resembles: /\.(jpe?g|hei[cf]|avif|webp)$|(^|\/)(pictures|photos)\/.*\.(png|gif)$/i,
    givesWay: "anywhere",
    shipped: /^pictures\/.*\.png$/,
    flagHelp: "add a photo to the sliding puzzle (JPEG, HEIC, PNG, WebP, AVIF, TIFF or GIF); repeatable",
  },
]
