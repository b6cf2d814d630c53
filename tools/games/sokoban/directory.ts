// Packs as items, and the directory by which the firmware finds their levels.
import { sha256 } from "@noble/hashes/sha2.js"
import { utf8ToBytes } from "@noble/hashes/utils.js"
import { u16 } from "../../compile/art/bitmap.ts"
import { ContentError } from "../../content/errors.ts"
import type { Item } from "../../content/item.ts"
import { MAX_BUFFER_BYTES, type Buffers, type Packer } from "../../content/packer.ts"
import { FORMAT, labelsEnd, u16At } from "./format.ts"
import { MAX_LEVELS } from "./levels/level.ts"

const { BLOB_BITS, ENTRY_BYTES, ENTRY_WORD_AT, TAG_AT } = FORMAT
/** More than an image has room for. */
const MOST_BLOBS = 1 << BLOB_BITS
const HASH_BYTES = 3
/** A pack's title, its author, and its name in the game's menu. */
const LABELS_PER_PACK = 3

export interface Pack {
  labels: Uint8Array
  levels: Uint8Array[]
}

export const BUFFERS: Packer["buffers"] = {
  LEVEL_BLOBS: MOST_BLOBS,
  LEVEL_INDEX: "one",
  LEVELS_HASH: "one",
  PACK_STARTS: "one",
  PACK_LABELS: "one",
  PACK_LABEL_PLACES: "one",
}

const joined = (parts: Iterable<number>[]): Uint8Array => Uint8Array.from(parts.flatMap(part => [...part]))
const words = (values: number[]): Uint8Array => joined(values.map(u16))

/** An item's bytes: the labels, and then each level after its length. */
export function writePack({ labels, levels }: Pack): Uint8Array {
  return joined([labels, ...levels.flatMap(level => [u16(level.length), level])])
}

export function readPack(bytes: Uint8Array): Pack {
  const labels = bytes.subarray(0, labelsEnd(bytes, 0, LABELS_PER_PACK))
  const levels: Uint8Array[] = []
  for (let at = labels.length; at < bytes.length; at += 2 + u16At(bytes, at))
    levels.push(bytes.subarray(at + 2, at + 2 + u16At(bytes, at)))
  return { labels, levels }
}

/** From 0, where each part starts, and where the last ends. */
function startsOf(parts: { length: number }[]): number[] {
  let end = 0
  return [0, ...parts.map(({ length }) => (end += length))]
}

function check(levels: Uint8Array[], labels: Uint8Array): void {
  if (!levels.length) throw new ContentError({ text: "Sokoban needs at least one level pack." })
  if (levels.length > MAX_LEVELS)
    throw new ContentError({
      text: "That makes {count} Sokoban levels, and the handheld holds {most}. Take a range of them, or remove a pack.",
      values: { count: levels.length, most: MAX_LEVELS },
    })
  if (labels.length > MAX_BUFFER_BYTES)
    throw new ContentError({ text: "The titles of so many level packs do not fit. Remove some packs." })
}

export function link(items: Item[]): Buffers {
  const packs = items.map(({ bytes }) => readPack(bytes))
  const levels = packs.flatMap(pack => pack.levels)
  const labels = joined(packs.map(pack => pack.labels))
  check(levels, labels)

  const tags = levels.map((level, index) => [u16At(level, TAG_AT) | (u16At(level, TAG_AT + 2) << 16), index])
  const byTag = tags.toSorted((a, b) => a[0] - b[0]).map(([, index]) => index)
  const blobs: number[][] = [[]]
  const entries = levels.flatMap((level, index) => {
    if (blobs.at(-1)!.length + level.length > MAX_BUFFER_BYTES) blobs.push([])
    const offset = blobs.at(-1)!.length
    blobs.at(-1)!.push(...level)
    return [offset, (byTag[index] << BLOB_BITS) | (blobs.length - 1)]
  })
  if (blobs.length > MOST_BLOBS)
    throw new ContentError({
      text: "These levels are far more than the handheld holds. Take a range of them.",
    })

  const starts = startsOf(packs.map(pack => pack.levels))
  // Stored counts of solved levels hold for as long as this hash does.
  const hash = sha256(utf8ToBytes(JSON.stringify([tags, starts.slice(1)])))
  return {
    LEVEL_BLOBS: blobs.map(blob => Uint8Array.from(blob)),
    LEVEL_INDEX: words(entries),
    LEVELS_HASH: Uint8Array.of(...hash.subarray(0, HASH_BYTES), 0),
    PACK_STARTS: words(starts),
    PACK_LABELS: labels,
    PACK_LABEL_PLACES: words(startsOf(packs.map(pack => pack.labels)).slice(0, -1)),
  }
}

/** The levels and labels of each pack. */
export function splitPacks(
  levels: Uint8Array[],
  starts: Uint8Array,
  labels: Uint8Array,
  labelsPerPack: number,
): Pack[] {
  let labelsAt = 0
  return Array.from({ length: starts.length / 2 - 1 }, (_, pack) => {
    const own = labels.subarray(labelsAt, labelsEnd(labels, labelsAt, labelsPerPack))
    labelsAt += own.length
    return { labels: own, levels: levels.slice(u16At(starts, 2 * pack), u16At(starts, 2 * pack + 2)) }
  })
}

export function unlink(buffers: Buffers): Uint8Array[] {
  const blobs = buffers.LEVEL_BLOBS as Uint8Array[]
  const { LEVEL_INDEX, PACK_STARTS, PACK_LABELS } = buffers as Record<string, Uint8Array>
  const levels: Uint8Array[] = []
  for (let at = 0; at < LEVEL_INDEX.length; at += ENTRY_BYTES) {
    const blob = blobs[LEVEL_INDEX[at + ENTRY_WORD_AT] % MOST_BLOBS]
    // A blob's last level is followed by an offset of 0, or by none.
    levels.push(blob.subarray(u16At(LEVEL_INDEX, at), u16At(LEVEL_INDEX, at + ENTRY_BYTES) || blob.length))
  }
  return splitPacks(levels, PACK_STARTS, PACK_LABELS, LABELS_PER_PACK).map(writePack)
}
