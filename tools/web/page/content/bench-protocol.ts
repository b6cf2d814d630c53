// What the page asks of its worker.
import type { Item } from "../../../content/item.ts"
import type { PackedFile, TextSource } from "../../../content/packer.ts"
import type { Crop, Size } from "./crop.ts"
import type { FileAccess } from "./lent-file.ts"
import type { Speech } from "../../../terminal/words.ts"

/** Gets one of the page's own files, which only the page can reach in the one file. */
export type LoadFile = (path: string) => Promise<Uint8Array>
export type Range = TextSource["range"]

export interface OpenPhoto {
  picture: ImageBitmap
  size: Size
}

export interface PackedText extends PackedFile {
  /** If the encoding is not the file's own word: how its first line beyond ASCII reads. */
  sample?: string
}

export interface OpenText {
  name: string
  whole: PackedText
}

/** It holds one open file, and packs it as the user's choices change. */
export interface Bench {
  connect(load: LoadFile, speech: Speech): Promise<void>
  /** `kinds` are those that the file may be. */
  open(name: string, size: number, access: FileAccess, kinds: string[]): Promise<OpenPhoto | OpenText>
  packPhoto(crop: Crop): Promise<PackedFile>
  /** `encoding` counts only for a file that is not Unicode and names none. */
  packText(encoding?: string, range?: Range): Promise<PackedText>
  rename(item: Item, title: string): Promise<Item>
}
