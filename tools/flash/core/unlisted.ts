// What can be told of a program with no manifest, from how release 1.0.0 laid out its data.
import { hashOf, type Item } from "../../content/item.ts"
import type { Packer } from "../../content/packer.ts"
import { buffersOf } from "../../content/sections.ts"
import { t } from "../../terminal/words.ts"

const PICTURE_BYTES = 7250
const SHIPPED_PICTURES = 4
/** The table of where packs start, in 16 bits each, as far as those that shipped. */
const SHIPPED_PACK_STARTS = [0, 0, 3, 0, 63, 0]

/** How many items the user had added, by their kind in a manifest. */
export function countOwnContent(program: Uint8Array): Record<string, number> {
  const literals = buffersOf(program)
  const pictures = literals.filter(bytes => bytes.length === PICTURE_BYTES).length
  const packStarts = literals.find(bytes => SHIPPED_PACK_STARTS.every((byte, i) => bytes[i] === byte))
  return {
    picture: Math.max(0, pictures - SHIPPED_PICTURES),
    "level pack": packStarts ? Math.floor((packStarts.length - SHIPPED_PACK_STARTS.length) / 2) : 0,
  }
}

/** The items that the user had added, where they can be read. They came after those that shipped. */
export function unlistedContent(program: Uint8Array, packers: Packer[]): Item[] {
  const counts = countOwnContent(program)
  return packers.flatMap(({ kind, noun, recover }) => {
    const own = counts[noun] ? (recover?.(buffersOf(program)) ?? []).slice(-counts[noun]) : []
    return own.map(({ bytes, title }, i) => ({
      kind,
      title: title ?? `${t(noun)} ${i + 1}`,
      shipped: false,
      hash: hashOf(bytes),
      bytes,
    }))
  })
}
