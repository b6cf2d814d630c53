// What an update would take off a board. A browser loads this file too.
import { nameOf, readManifest, type ManifestEntry } from "../compile/manifest.ts"

/** The entries of `before` that have no match in `after`. A file that was renamed, or edited, still matches. */
export function removedEntries(before: ManifestEntry[], after: ManifestEntry[]): ManifestEntry[] {
  const unmatched = new Set(after)
  const takeMatch = (old: ManifestEntry, by: "hash" | "title"): boolean => {
    const match = [...unmatched].find(
      entry => entry.kind === old.kind && old[by] !== undefined && entry[by] === old[by],
    )
    return match !== undefined && unmatched.delete(match)
  }
  return before.filter(old => !takeMatch(old, "hash")).filter(old => !takeMatch(old, "title"))
}

interface Asker {
  say(line: string): void
  confirm(question: string): Promise<void>
}

/** Returns only if `image` removes nothing that the board's `program` lists, or the user agrees. */
export async function confirmRemovals(
  program: Uint8Array | undefined,
  image: Uint8Array,
  terminal: Asker,
): Promise<void> {
  if (!program?.length) return
  const before = readManifest(program)
  if (!before)
    return terminal.say(
      "The board's program has no list of its contents, so there is no telling whether this update " +
        "removes a game, a level pack or a photo.",
    )
  const removed = removedEntries(before, readManifest(image) ?? [])
  if (!removed.length) return
  await terminal.confirm(
    [
      "The board has these, and this update does not:",
      ...removed.map(entry => `  ${nameOf(entry)}`),
      "To keep them, name them in pocket-arcade.json or with flags. Remove them from the board?",
    ].join("\n"),
  )
}
