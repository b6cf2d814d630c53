// Makes an image fit by leaving out content that ships. The user's own is never left out.
import { nameOf, type ManifestEntry } from "../content/manifest.ts"
import type { ContentKind, PackedItem } from "./content.ts"

export interface Room {
  bytes: number
  /** Which content may be left out, first to last. */
  order: ContentKind["givesWay"][]
}

/** The items to leave out for `excess` bytes, or all that may be. Each kind keeps one, which its game needs. */
export function itemsToLeaveOut(items: PackedItem[], excess: number, order: Room["order"]): PackedItem[] {
  const kept = new Set(items)
  const isSpare = (item: PackedItem): boolean =>
    [...kept].some(other => other !== item && other.chosenAs === item.chosenAs)
  const sizeOf = (item: PackedItem): number => item.bytes
  for (const givesWay of order)
    while (excess > 0) {
      const smallestFirst = [...kept]
        .filter(item => item.shipped && item.chosenAs.givesWay === givesWay && isSpare(item))
        .sort((a, b) => sizeOf(a) - sizeOf(b))
      const enough = smallestFirst.find(item => sizeOf(item) >= excess) ?? smallestFirst.at(-1)
      if (!enough) break
      const last = smallestFirst.findLast(item => sizeOf(item) === sizeOf(enough))!
      kept.delete(last)
      excess -= last.bytes
    }
  return items.filter(item => !kept.has(item))
}

/** The image that `link` makes of as many of `items` as fit, or else the smallest. */
export function fit(
  room: Room,
  all: PackedItem[],
  link: (items: PackedItem[]) => Uint8Array,
): { image: Uint8Array; items: PackedItem[]; leftOut: PackedItem[] } {
  const leftOut: PackedItem[] = []
  for (;;) {
    const items = all.filter(item => !leftOut.includes(item))
    const image = link(items)
    const more = itemsToLeaveOut(items, image.length - room.bytes, room.order)
    if (!more.length) return { image, items, leftOut }
    leftOut.push(...more)
  }
}

export function leftOutNotice(purpose: string, leftOut: ManifestEntry[]): string {
  return `${purpose}, this build leaves out some of what ships: ${leftOut.map(nameOf).join(", ")}.`
}
