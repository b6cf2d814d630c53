// Carries the user's own content over from the board's program into an update that lacks it.
import { withRoomFor, type Plan } from "../../content/give-way.ts"
import type { Item } from "../../content/item.ts"
import { contentOf, packersOf } from "../../content/link.ts"
import { entryOf, nameOf, readManifest, type ManifestEntry } from "../../content/manifest.ts"
import type { Packer } from "../../content/packer.ts"
import { sameBytes } from "../../saves/check.ts"
import { confirmRemovals, removedEntries } from "./removals.ts"
import type { Dialogue } from "./session.ts"
import { unlistedContent } from "./unlisted.ts"
import { mark, t } from "../../terminal/words.ts"

const OFFER = mark("The board has these of your own, and this update does not:")
const GIVING_WAY = mark("To make room for them, these that ship would be left out:")
const QUESTION = mark("Keep yours on the board?")

/**
 * The image to write: `image`, or that with the board's own items in it. It returns only if the user agrees to
 * lose whatever else the board's `program` has. With `keep`, keeping needs no question.
 */
export async function imageToInstall(
  program: Uint8Array | undefined,
  { image, packers }: { image: Uint8Array; packers: Packer[] },
  dialogue: Dialogue,
  keep = false,
): Promise<Uint8Array> {
  if (!program?.length) return image
  const taken = packersOf(image, packers)
  const entry = (item: Item): ManifestEntry =>
    entryOf(item, taken.find(({ kind }) => kind === item.kind)!.noun)
  const list = (items: Item[]): string[] => items.map(item => `  ${nameOf(entry(item))}`)
  const coming = contentOf(image, taken)
  const onBoard = readManifest(program)
    ? contentOf(program, taken)
    : unlistedContent(program, taken).filter(old => !coming.some(item => sameBytes(item.bytes, old.bytes)))
  const entries = onBoard.map(entry)
  const lacking = removedEntries(entries, coming.map(entry)).map(old => onBoard[entries.indexOf(old)])

  let best: Plan = { image, items: coming }
  for (const item of lacking.filter(({ shipped }) => !shipped))
    best = withRoomFor(image, [...best.items, item], taken) ?? best
  const kept = best.items.filter(item => !coming.includes(item))
  const displaced = coming.filter(item => !best.items.includes(item))
  const lines = [t(OFFER), ...list(kept), ...(displaced.length ? [t(GIVING_WAY), ...list(displaced)] : [])]
  const question = [...lines, t(QUESTION)].join("\n")
  if (kept.length && keep) dialogue.say(`${question} Yes (--keep).`)
  const isKept = kept.length > 0 && (keep || (await dialogue.offer?.(question)))
  // What gives way has been agreed to with the offer.
  const after = [...(readManifest(image) ?? []), ...(isKept ? kept.map(entry) : [])]
  await confirmRemovals(program, after, dialogue)
  return isKept ? best.image : image
}
