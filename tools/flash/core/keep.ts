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
const NAMESAKES = mark("This update replaces these of your own with other files of the same title:")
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
  const lacking = (isStrict: boolean): Item[] =>
    removedEntries(entries, coming.map(entry), isStrict)
      .filter(({ own }) => own)
      .map(old => onBoard[entries.indexOf(old)])
  // Where nobody can say otherwise, a file of the same title is an edit.
  const isStrict = keep || !!dialogue.canAsk
  const missing = lacking(false)
  const namesakes = lacking(isStrict).filter(item => !missing.includes(item))
  let plan: Plan = { image, items: coming }

  /** Offers to add those of `items` that have room to the plan. Returns them if the user declines. */
  async function offer(items: Item[], heading: string, byDefault: boolean): Promise<Item[]> {
    let best = plan
    for (const item of items) best = withRoomFor(image, [...best.items, item], taken) ?? best
    const kept = best.items.filter(item => !plan.items.includes(item))
    if (!kept.length) return []
    const displaced = plan.items.filter(item => !best.items.includes(item))
    const givingWay = displaced.length ? [t(GIVING_WAY), ...list(displaced)] : []
    const question = [t(heading), ...list(kept), ...givingWay, t(QUESTION)].join("\n")
    if (keep) dialogue.say(`${question} Yes (--keep).`)
    else if (!(await dialogue.offer?.(question, byDefault))) return kept
    plan = best
    return []
  }

  await offer(missing, OFFER, true)
  // Not by default, or each edit of a file would leave one more copy.
  const replaced = await offer(namesakes, NAMESAKES, false)
  // What gives way, or is replaced, has been agreed to with the offer.
  const settled = [...plan.items.filter(item => !coming.includes(item)), ...replaced]
  await confirmRemovals(program, [...(readManifest(image) ?? []), ...settled.map(entry)], dialogue, isStrict)
  return plan.image
}
