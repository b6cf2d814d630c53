// Puts content into a compiled image, and reads it back. The code names each buffer of content by its place in
// the image's table of buffers, so only that table and the end of the data change.
import { ContentError, NoRoomError } from "./errors.ts"
import type { Item } from "./item.ts"
import { entryOf, readManifest, withManifest, type ManifestEntry, type Slots } from "./manifest.ts"
import { MAX_BUFFER_BYTES, type Buffers, type Packer } from "./packer.ts"
import {
  buffersOf,
  DATA_END_BYTES,
  layOut,
  readSpans,
  Section,
  sectionsOf,
  withSections,
  writeSpans,
} from "./sections.ts"

/** The most that the store can hold beside its two logs. */
export const IMAGE_LIMIT = 225_152

export function roomLeft(image: Uint8Array): number {
  return IMAGE_LIMIT - image.length
}

function slotsFor(manifest: ManifestEntry[], { kind }: Packer): Slots | undefined {
  return manifest.find(entry => entry.takes === kind)?.slots
}

/** Those of `packers` whose games are in the image. */
export function packersOf(image: Uint8Array, packers: Packer[]): Packer[] {
  const manifest = readManifest(image) ?? []
  return packers.filter(packer => slotsFor(manifest, packer))
}

/** Each place in the table of buffers, with what goes there. */
function fill(slots: Slots, buffers: Buffers): [place: number, bytes: Uint8Array][] {
  return Object.entries(slots).flatMap(([name, slot]) => {
    const places = [slot].flat()
    const parts = [buffers[name]].flat()
    if (parts.length > places.length || parts.some(part => part.length > MAX_BUFFER_BYTES))
      throw new ContentError({ text: "This is more content of one kind than the handheld can read." })
    return places.map((place, i): [number, Uint8Array] => [place, parts[i] ?? new Uint8Array()])
  })
}

/** As `withContent`, however large the result. */
export function linkContent(image: Uint8Array, items: Item[], packers: Packer[]): Uint8Array {
  const games = (readManifest(image) ?? []).filter(entry => entry.kind === "game")
  const packerOf = (kind: string): Packer | undefined => packers.find(packer => packer.kind === kind)
  const homeless = items.find(item => !games.some(game => game.takes === item.kind))
  if (homeless)
    throw new ContentError({ text: 'No game here can take "{title}".', values: { title: homeless.title } })
  const filled = games.flatMap(({ takes, slots }) =>
    takes && slots ? fill(slots, packerOf(takes)!.link(items.filter(item => item.kind === takes))) : [],
  )

  const sections = sectionsOf(image)
  const spans = readSpans(sections[Section.Buffers])
  // Content lies after all other data.
  const contentAt = Math.min(sections[Section.Data].length, ...filled.map(([place]) => spans[place][0]))
  const parts = [sections[Section.Data].subarray(0, contentAt), ...filled.map(([, bytes]) => bytes)]
  const data = layOut(parts, DATA_END_BYTES)
  filled.forEach(([place], i) => (spans[place] = data.spans[i + 1]))
  sections[Section.Buffers] = writeSpans(spans)
  sections[Section.Data] = data.bytes
  const entries = items.map(item => entryOf(item, packerOf(item.kind)!.noun))
  return withManifest(withSections(image, sections), [...games, ...entries])
}

/** The image to flash: `image` with `items` in place of whatever content it has. Throws a `ContentError`. */
export function withContent(image: Uint8Array, items: Item[], packers: Packer[]): Uint8Array {
  const linked = linkContent(image, items, packers)
  if (roomLeft(linked) < 0) throw new NoRoomError(-roomLeft(linked))
  return linked
}

/** Nothing, if the directory is damaged: a board in that state must still take an update. */
function unlinked(literals: Uint8Array[], packer: Packer, slots: Slots): Uint8Array[] {
  try {
    const named = Object.entries(slots).map(([name, slot]) => [
      name,
      Array.isArray(slot) ? slot.map(place => literals[place]) : literals[slot],
    ])
    return packer.unlink(Object.fromEntries(named))
  } catch {
    return []
  }
}

/** The bytes of each of `entries`, or of none where they cannot be told apart. */
function bytesOf(image: Uint8Array, entries: ManifestEntry[], packer: Packer, slots?: Slots): Uint8Array[] {
  const literals = buffersOf(image)
  if (slots) {
    const parts = unlinked(literals, packer, slots)
    return parts.length === entries.length ? parts : []
  }
  const found = (packer.recover?.(literals) ?? []).map(({ bytes }) => bytes)
  if (found.length === entries.length) return found
  // The compiler stored equal literals once.
  const hashes = [...new Set(entries.map(({ hash }) => hash))]
  return found.length === hashes.length ? entries.map(({ hash }) => found[hashes.indexOf(hash)]) : []
}

/** The items that the image's manifest lists, in its order. Those of 1.1.0 come too, where they can be read. */
export function contentOf(image: Uint8Array, packers: Packer[]): Item[] {
  const manifest = readManifest(image) ?? []
  const items = new Map<ManifestEntry, Item>()
  for (const packer of packers) {
    const entries = manifest.filter(entry => entry.kind === packer.noun)
    if (!entries.length) continue
    bytesOf(image, entries, packer, slotsFor(manifest, packer)).forEach((bytes, i) => {
      const { title, own, hash = "" } = entries[i]
      items.set(entries[i], { kind: packer.kind, title, shipped: !own, hash, bytes: Uint8Array.from(bytes) })
    })
  }
  return manifest.flatMap(entry => items.get(entry) ?? [])
}
