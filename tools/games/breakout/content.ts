import type { ContentKind } from "../../compile/content.ts"

export const kinds: ContentKind[] = [
  {
    name: "walls",
    key: "walls",
    keyHelp: "Files of Breakout walls, which Arcade plays after its own.",
    shipped: /^walls\.txt$/,
    resembles: /walls.*\.txt$/i,
    flagHelp: "add a file of Breakout walls to the end of Arcade; repeatable",
  },
]
