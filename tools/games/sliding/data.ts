import { compress } from "../../compile/art/compress.ts"
import type { DataInput, GameData } from "../../compile/game-data.ts"
import { constantsModule, type FlashData } from "../../compile/module.ts"
import { spellAt } from "../../content/errors.ts"
import { hashOf, type Item } from "../../content/item.ts"
import type { Buffers, LabelFonts } from "../../content/packer.ts"
import { readBytes } from "../../disk/files.ts"
import { LARGEST_FILE_BYTES } from "../../disk/fingerprints.ts"
import { notify } from "../../terminal/notices.ts"
import { printableLine } from "../../terminal/printable.ts"
import { generateLabels } from "./labels.ts"
import { LAYOUT, packer } from "./packer.ts"
import { loadPixels } from "./pictures/photo.ts"
import { generatePlans } from "./plan.ts"

/** More tokens than this could take longer to expand than the VM lets a program work without a pause. */
const MOST_TOKEN_BYTES = 4400

export function makeData({ font }: DataInput): GameData {
  return {
    modules: { photos: constantsModule(LAYOUT), plans: generatePlans(), labels: generateLabels(font) },
  }
}

export async function readItem(path: string, fonts: LabelFonts): Promise<Item> {
  const pixels = await loadPixels(path)
  const hash = hashOf(readBytes(path, LARGEST_FILE_BYTES))
  const { item, notices } = await packer.pack({ ...pixels, name: path, hash }, fonts)
  for (const notice of notices) notify({ text: printableLine(spellAt(path, notice)), once: true })
  return item
}

/** The heap has room for one picture, so the first is compressed. */
export function compact(buffers: Buffers): FlashData {
  const [first, ...others] = buffers.PHOTOS as Uint8Array[]
  const tokens = compress(first)
  if (tokens.length > MOST_TOKEN_BYTES) return buffers
  return { ...buffers, PHOTOS: [{ tokens, size: first.length }, ...others] }
}
