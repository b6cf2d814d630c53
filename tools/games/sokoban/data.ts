import { LABEL } from "../../compile/art/label.ts"
import type { GameData } from "../../compile/game-data.ts"
import { constantsModule } from "../../compile/module.ts"
import { spellAt } from "../../content/errors.ts"
import { hashOf, type Item } from "../../content/item.ts"
import type { LabelFonts } from "../../content/packer.ts"
import { readBytes } from "../../disk/files.ts"
import { UserError } from "../../terminal/errors.ts"
import { notify } from "../../terminal/notices.ts"
import { printableLine } from "../../terminal/printable.ts"
import { readPack } from "./directory.ts"
import { FORMAT } from "./format.ts"
import { MAX_LEVELS } from "./levels/level.ts"
import { readLevelText } from "./levels/read.ts"
import { packer } from "./packer.ts"

export async function readItem(name: string, fonts: LabelFonts): Promise<Item> {
  const text = readLevelText(name)
  const { item, notices } = await packer.pack({ name, text, hash: hashOf(readBytes(name)) }, fonts)
  for (const notice of notices) notify({ text: printableLine(spellAt(name, notice)) })
  return item
}

export function checkItem(path: string, item: Item, earlier: Item[]): void {
  const [count, before] = [[item], earlier].map(
    items => items.flatMap(({ bytes }) => readPack(bytes).levels).length,
  )
  if (before + count <= MAX_LEVELS) return
  throw new UserError(
    `${path}: its ${count} levels, with the ${before} before it, pass the ${MAX_LEVELS} that an image holds.\n` +
      `To write a part of it: pocket-arcade levels FILE --range 1-${Math.max(1, MAX_LEVELS - before)} --out part.xsb`,
  )
}

export function makeData(): GameData {
  return { modules: { levels: constantsModule({ ...FORMAT, ...LABEL }) } }
}
