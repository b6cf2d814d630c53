// What an update would take off a board.
import { nameOf, readManifest, type ManifestEntry } from "../../content/manifest.ts"
import type { Dialogue } from "./session.ts"
import { countOwnContent } from "./unlisted.ts"
import { t } from "../../terminal/words.ts"

const HOW_TO_KEEP = "To keep them, name them in pocket-arcade.json or with flags."

/**
 * The entries of `before` that have no match in `after`. A file that was renamed, or edited, still matches.
 * With `isStrict`, one of the user's own does not match by its title, which may be another file's too.
 */
export function removedEntries(
  before: ManifestEntry[],
  after: ManifestEntry[],
  isStrict = false,
): ManifestEntry[] {
  const unmatched = new Set(after)
  const takeMatch = (old: ManifestEntry, by: "hash" | "title"): boolean => {
    const match = [...unmatched].find(
      entry => entry.kind === old.kind && old[by] !== undefined && entry[by] === old[by],
    )
    return match !== undefined && unmatched.delete(match)
  }
  return before
    .filter(old => !takeMatch(old, "hash"))
    .filter(old => (isStrict && old.own && old.hash) || !takeMatch(old, "title"))
}

/** For a program with no manifest, only a fall in the number of the user's own items shows. */
function removedByCount(program: Uint8Array, after: ManifestEntry[]): string[] {
  return Object.entries(countOwnContent(program)).flatMap(([kind, had]) => {
    const lost = had - after.filter(entry => entry.own && entry.kind === kind).length
    return lost > 0
      ? [t(lost > 1 ? "{lost} {kind}s of your own" : "1 {kind} of your own", { lost, kind: t(kind) })]
      : []
  })
}

/** Returns only if the update's list lacks nothing that the board's `program` has, or the user agrees. */
export async function confirmRemovals(
  program: Uint8Array,
  after: ManifestEntry[],
  dialogue: Dialogue,
  isStrict = false,
): Promise<void> {
  const before = readManifest(program)
  if (!before)
    dialogue.say(
      t(
        "The board's program does not list its contents. Its level packs and pictures have no names to compare, " +
          "and there is no telling whether this update removes a game.",
      ),
    )
  const removed = before
    ? removedEntries(before, after, isStrict).map(nameOf)
    : removedByCount(program, after)
  if (!removed.length) return
  await dialogue.confirm(
    [
      t("The board has these, and this update does not:"),
      ...removed.map(name => `  ${name}`),
      t("{advice} Remove them from the board?", { advice: t(dialogue.howToKeep ?? HOW_TO_KEEP) }),
    ].join("\n"),
  )
}
