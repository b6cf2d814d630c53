// What a game's own build step is given, and what it gives back.
import type { Item as ContentItem } from "../content/item.ts"
import type { Buffers, LabelFonts } from "../content/packer.ts"
import type { ArtBlob } from "./art/blob.ts"
import type { Font } from "./art/font.ts"
import type { FlashData } from "./module.ts"

export interface DataInput {
  /** The files to pack, by the name of their kind. The build has already chosen them. */
  files: Record<string, string[]>
  /** The build's art, to which a game may add. */
  blob: ArtBlob
  font: Font
}

/** One piece of content that went into a build. */
export interface Item {
  /** In the user's words, such as "level pack". */
  kind: string
  title: string
  path: string
  /** What it takes in flash, where leaving it out would free that much. */
  bytes?: number
}

export interface GameData {
  /** The text of each module that it adds to src/generated, by the module's name. */
  modules: Record<string, string>
  items?: Item[]
  /** Bytes of flash data, grouped and named for the message that an image is too big. */
  sizes?: [string, number][]
}

/** What tools/games/NAME/data.ts exports. */
export interface DataPart {
  makeData(input: DataInput): GameData | Promise<GameData>
  /** A game with a packer reads one of its files for it, and warns through `notify`. */
  readItem?(path: string, fonts: LabelFonts): Promise<ContentItem>
  /** Refuses the file whose item cannot follow those before it. */
  checkItem?(path: string, item: ContentItem, earlier: ContentItem[]): void
  /** Its content in fewer bytes, for the stock simulator. */
  compact?(buffers: Buffers): FlashData
}
