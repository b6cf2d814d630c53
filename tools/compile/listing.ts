// What went into a build, as the image records it and as the user reads it.
import { readBytes, sha256 } from "../disk/files.ts"
import { printableLine } from "../terminal/printable.ts"
import type { PackedItem } from "./content.ts"
import type { ManifestEntry } from "./manifest.ts"

interface Contents {
  games: string[]
  items: PackedItem[]
}

const TITLE_LENGTH = 40
const HASH_DIGITS = 8

export function manifestOf({ games, items }: Contents): ManifestEntry[] {
  return [
    ...games.map(title => ({ kind: "game", title })),
    ...items.map(({ kind, title, path, shipped }) => ({
      kind,
      title: [...title].slice(0, TITLE_LENGTH).join(""),
      hash: sha256(readBytes(path)).slice(0, HASH_DIGITS),
      own: shipped ? undefined : (true as const),
    })),
  ]
}

/** One line for the games, and one for each kind of content. */
export function listContents({ games, items }: Contents): string {
  const lists = new Map([["games", games]])
  for (const { chosenAs, kind, title, shipped, path } of items) {
    const key = chosenAs?.key ?? kind
    const name = shipped || title === path ? title : `${title} (${path})`
    lists.set(key, [...(lists.get(key) ?? []), name])
  }
  return [...lists].map(([key, names]) => printableLine(`  ${key}: ${names.join(", ")}`)).join("\n")
}
