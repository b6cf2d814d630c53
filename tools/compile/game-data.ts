// What a game's own build step is given, and what it gives back.
import type { Item } from "../content/item.ts"
import type { Buffers, LabelFonts } from "../content/packer.ts"
import type { ArtBlob } from "./art/blob.ts"
import type { Font } from "./art/font.ts"
import type { FlashData } from "./module.ts"

export interface DataInput {
  /** The build's art, to which a game may add. */
  blob: ArtBlob
  font: Font
}

export interface GameData {
  /** The text of each module that it adds to src/generated, by the module's name. */
  modules: Record<string, string>
}

/** What tools/games/NAME/data.ts exports. */
export interface DataPart {
  makeData(input: DataInput): GameData | Promise<GameData>
  /** A game with a packer reads one of its files for it, and warns through `notify`. */
  readItem?(path: string, fonts: LabelFonts): Promise<Item>
  /** Refuses the file whose item cannot follow those before it. */
  checkItem?(path: string, item: Item, earlier: Item[]): void
  /** Its content in fewer bytes, for the stock simulator. */
  compact?(buffers: Buffers): FlashData
}
