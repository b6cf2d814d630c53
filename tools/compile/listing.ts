// What went into a build, as the user reads it.
import { printableLine } from "../terminal/printable.ts"
import type { PackedItem } from "./content.ts"

interface Contents {
  games: string[]
  items: PackedItem[]
}

/** One line for the games, and one for each kind of content. */
export function listContents({ games, items }: Contents): string {
  const lists = new Map([["games", games]])
  for (const {
    chosenAs: { key },
    title,
    shipped,
    path,
  } of items) {
    const name = shipped || title === path ? title : `${title} (${path})`
    lists.set(key, [...(lists.get(key) ?? []), name])
  }
  return [...lists].map(([key, names]) => printableLine(`  ${key}: ${names.join(", ")}`)).join("\n")
}
