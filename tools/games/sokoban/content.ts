import type { ContentKind } from "../../compile/content.ts"

export const kinds: ContentKind[] = [
  {
    name: "levels",
    shipped: /^levels\/.*\.xsb$/,
    flagHelp: "add a Sokoban collection as a pack (.xsb, .txt, .sok or .slc); repeatable",
  },
]
