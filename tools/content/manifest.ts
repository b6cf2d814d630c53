// The list of games and content that ends every image. The runtime reads only the sections before it.
import type { Item } from "./item.ts"
import { mark, t } from "../terminal/words.ts"

/** By a constant's name, its place or places in the image's table of buffers. */
export type Slots = Record<string, number | number[]>

export interface ManifestEntry {
  /** In the user's words, such as "game" or "level pack". */
  kind: string
  title: string
  /** The start of its file's hash, by which it is known under another name. */
  hash?: string
  /** The user added it. */
  own?: true
  /** A game's kind of content, and where it goes. */
  takes?: string
  slots?: Slots
}

export const GAME = mark("game")
export const TITLE_LENGTH = 40

export function entryOf({ title, hash, shipped }: Item, noun: string): ManifestEntry {
  return {
    kind: noun,
    title: [...title].slice(0, TITLE_LENGTH).join(""),
    hash,
    own: shipped ? undefined : true,
  }
}

// The entries as JSON, padded with spaces; the length of that in 32 bits; this mark.
const MARK = new TextEncoder().encode("PAlist01")
const FOOTER_BYTES = 4 + MARK.length
/** The runtime takes only a program whose length is a multiple of this. */
const ALIGNMENT = 32

export function withManifest(image: Uint8Array, entries: ManifestEntry[]): Uint8Array {
  const json = new TextEncoder().encode(JSON.stringify(entries))
  const size = Math.ceil((image.length + json.length + FOOTER_BYTES) / ALIGNMENT) * ALIGNMENT
  const whole = new Uint8Array(size).fill(" ".charCodeAt(0))
  whole.set(image)
  whole.set(json, image.length)
  new DataView(whole.buffer).setUint32(size - FOOTER_BYTES, size - FOOTER_BYTES - image.length, true)
  whole.set(MARK, size - MARK.length)
  return whole
}

/** Nothing, if the image has none or a damaged one. */
export function readManifest(image: Uint8Array): ManifestEntry[] | undefined {
  if (!MARK.every((byte, i) => image[image.length - MARK.length + i] === byte)) return undefined
  try {
    const end = image.length - FOOTER_BYTES
    const length = new DataView(image.buffer, image.byteOffset).getUint32(end, true)
    const entries: ManifestEntry[] = JSON.parse(new TextDecoder().decode(image.subarray(end - length, end)))
    return entries.every(({ kind, title }) => kind && typeof title === "string") ? entries : undefined
  } catch {
    return undefined
  }
}

/** Such as: the level pack "Microban". */
export function nameOf({ kind, title }: ManifestEntry): string {
  return t("the {kind} {title}", { kind: t(kind), title: JSON.stringify(title) })
}
