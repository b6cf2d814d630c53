// What a game tells of its kind of content. tools/games/NAME/packer.ts exports one `packer`, and needs no Node.
import type { Sentence } from "./errors.ts"
import type { Item } from "./item.ts"

/**
 * The runtime's largest allocation, `DEVS_MAX_ALLOC`. The compiler takes a longer literal, but an index past
 * this reads `undefined`, and a longer slice, string or image throws.
 */
export const MAX_BUFFER_BYTES = 57_344

/** What labels are set in. A glyph is rows of pixels, with 1 for ink. */
export interface LabelFonts {
  /** `parseFonts(...).text` of src/engine/font.txt. */
  text: Map<string, number[][]>
  /** A character of the wide font, or nothing if it lacks it. `wideGlyphs` in compile/art/wide-font.ts makes this. */
  wideGlyph(character: string): Promise<number[][] | undefined>
}

interface SourceFile {
  /** The file's name or path, for messages and as the title where the file gives none. */
  name: string
  /** `hashOf` the file. */
  hash: string
}

export interface TextSource extends SourceFile {
  text: string
  /** The first and last part to take, from 1, of a file that has many. */
  range?: [first: number, last: number]
}

export interface PixelSource extends SourceFile {
  /** An opaque square with the packer's `side`: red, green and blue for each pixel, by row. */
  rgb: Uint8Array
  /** It was scaled without blending, and is not to be dithered. */
  isPixelArt?: boolean
  /** Colours to start the search for a palette from, where the decoder can suggest some. */
  seeds?: Uint8Array
}

export interface PackedFile {
  /** As one of the user's own. */
  item: Item
  notices: Sentence[]
  /** How many levels or walls it holds. */
  count?: number
}

/** Flash data by the name of its constant in src/generated/content-KIND.ts. No buffer may pass `MAX_BUFFER_BYTES`. */
export type Buffers = Record<string, Uint8Array | Uint8Array[]>

/** What is known of an item in an image of 1.0.0 or 1.1.0. */
export interface OldItem {
  bytes: Uint8Array
  /** If the image has it apart from its manifest. */
  title?: string
}

export interface Packer<Source = TextSource | PixelSource> {
  /** The key of its list in the project file. */
  kind: string
  /** What a manifest calls one item, such as "level pack". */
  noun: string
  /** The side of the square of pixels that `pack` takes. Without it, it takes text. */
  side?: number
  /**
   * The constants that `link` fills: "one" for a `Buffer`, or the most that a `Buffer[]` can have. The
   * firmware cannot rely on such an array's length: those that `link` does not fill are empty, or absent.
   */
  buffers: Record<string, "one" | number>
  /** Its shipped items make room for those that an update keeps. */
  givesWay?: boolean
  /** Throws a `ContentError` for a count of items that cannot be, before any is packed. */
  checkCount?(count: number): void
  /** Throws a `ContentError` for a bad file. */
  pack(source: Source, fonts: LabelFonts): Promise<PackedFile>
  /** The data and directory that the firmware reads. Throws a `ContentError` if the game cannot take this list. */
  link(items: Item[]): Buffers
  /** The `bytes` of each item that `link` was given. */
  unlink(buffers: Buffers): Uint8Array[]
  /** The item's bytes under another title, if the handheld shows it. */
  relabel?(item: Item, title: string, fonts: LabelFonts): Promise<Uint8Array>
  /** The item in the handheld's colours, in the form of `PixelSource.rgb`. */
  preview?(item: Item): Uint8Array
  /** All items, in order and with those that shipped, from the `hex` literals of an image of 1.0.0 or 1.1.0. */
  recover?(literals: Uint8Array[]): OldItem[]
}

/** What tools/games/NAME/packer.ts exports. */
export interface PackerPart {
  packer: Packer
}

export async function renamed(item: Item, title: string, packer: Packer, fonts: LabelFonts): Promise<Item> {
  return { ...item, title, bytes: (await packer.relabel?.(item, title, fonts)) ?? item.bytes }
}
