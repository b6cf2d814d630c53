// Code is compiled with a placeholder for each buffer of content, so that it is the same whatever the content.
import { hashOf } from "../content/item.ts"
import { GAME, withManifest, type ManifestEntry, type Slots } from "../content/manifest.ts"
import type { Buffers, Packer } from "../content/packer.ts"
import {
  buffersOf,
  DATA_END_BYTES,
  layOut,
  readSpans,
  Section,
  sectionsOf,
  withSections,
  writeSpans,
} from "../content/sections.ts"

export function placeholdersOf({ kind, buffers }: Packer): Buffers {
  const placeholder = (name: string, index: number): Uint8Array =>
    Buffer.from(hashOf(Buffer.from(`${kind} ${name} ${index}`)))
  return Object.fromEntries(
    Object.entries(buffers).map(([name, most]) => [
      name,
      most === "one" ? placeholder(name, 0) : Array.from({ length: most }, (_, i) => placeholder(name, i)),
    ]),
  )
}

/** The image with no content yet, and a manifest that says where each game's goes. `packers` go by game. */
export function withSlots(image: Uint8Array, games: string[], packers: Map<string, Packer>): Uint8Array {
  const sections = sectionsOf(image)
  const spans = readSpans(sections[Section.Buffers])
  const literals = buffersOf(image)
  const empty = (placeholder: Uint8Array): number => {
    const found = literals.findIndex(literal => Buffer.compare(literal, placeholder) === 0)
    // A buffer that the code never reads is still needed to read the content back.
    const place = found < 0 ? spans.length : found
    spans[place] = [sections[Section.Data].length, 0]
    return place
  }
  const entries = games.map((title): ManifestEntry => {
    const packer = packers.get(title)
    if (!packer) return { kind: GAME, title }
    const slots: Slots = {}
    for (const [name, held] of Object.entries(placeholdersOf(packer)))
      slots[name] = Array.isArray(held) ? held.map(empty) : empty(held)
    return { kind: GAME, title, takes: packer.kind, slots }
  })
  sections[Section.Buffers] = writeSpans(spans)
  sections[Section.Data] = layOut([sections[Section.Data]], DATA_END_BYTES).bytes
  return withManifest(withSections(image, sections), entries)
}
