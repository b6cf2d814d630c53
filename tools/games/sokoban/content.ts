import type { ContentKind } from "../../compile/content.ts"

export const kinds: ContentKind[] = [
  {
    name: "levels",
    key: "levels",
    keyHelp: "Sokoban collections (.xsb, .txt, .sok or .slc), each of which becomes a pack.",
    resembles: /\.(xsb|sok|slc)$|(^|\/)levels\/(?!readme|licen[cs]e).*\.txt$/i,
    givesWay: "in the stock simulator",
    shipped: /^levels\/.*\.xsb$/,
    flagHelp: "add a Sokoban collection as a pack (.xsb, .txt, .sok or .slc); repeatable",
  },
]
