import type { ContentKind } from "../../compile/content.ts"

export const kinds: ContentKind[] = [
  {
    name: "picture",
    shipped: /^pictures\/.*\.png$/,
    flagHelp: "add a photo to the sliding puzzle (PNG, JPEG, WebP or GIF); repeatable",
    mostInStock: 3,
  },
]
