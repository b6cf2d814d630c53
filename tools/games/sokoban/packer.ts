// Sokoban collections as content.
import anyAscii from "any-ascii"
import { packLabel, setLabel } from "../../compile/art/label.ts"
import { ContentError } from "../../content/errors.ts"
import type { Item } from "../../content/item.ts"
import type { LabelFonts, PackedFile, Packer, TextSource } from "../../content/packer.ts"
import { BUFFERS, link, readPack, unlink, writePack } from "./directory.ts"
import { FORMAT, labelsEnd, u16At } from "./format.ts"
import { numberIn, type Level } from "./levels/level.ts"
import { parseLevels, type Parsed } from "./levels/parse.ts"
import { packLevel } from "./pack.ts"
import { recover } from "./recover.ts"
import { mark } from "../../terminal/words.ts"

/** The pixels that each label has on screen. */
const ROOM = { levelTitle: 112, packTitle: 120, author: 140, savedLevel: 120 }
/** A list of levels has room for four digits. */
const MOST_NUMBER = 9999
/** A pack's title shares its line with a count such as "12/60", each character of which takes this many pixels. */
const COUNT_CHARACTER_WIDTH = 6
const PACK_LINE_WIDTH = 146

/** What the game's menu puts before a level's number. That line is plain text, so other scripts are transliterated. */
async function packName(fonts: LabelFonts, title: string, levels: Uint8Array[]): Promise<number[]> {
  const highest = levels.reduce((most, level) => Math.max(most, u16At(level, FORMAT.NUMBER_AT)), 0)
  const room = ROOM.savedLevel - ` #${highest}`.length * COUNT_CHARACTER_WIDTH
  const { words } = await setLabel(fonts, anyAscii(title), room)
  return packLabel(fonts, `${words} #`, ROOM.savedLevel)
}

async function labelled(
  levels: Uint8Array[],
  title: string,
  authorLabel: Iterable<number>,
  fonts: LabelFonts,
): Promise<Uint8Array> {
  const countWidth = `${levels.length}/${levels.length}`.length * COUNT_CHARACTER_WIDTH
  const titleLabel = await packLabel(fonts, title, Math.min(ROOM.packTitle, PACK_LINE_WIDTH - countWidth))
  const labels = Uint8Array.from([...titleLabel, ...authorLabel, ...(await packName(fonts, title, levels))])
  return writePack({ labels, levels })
}

function within(levels: Level[], { name, range }: TextSource): Level[] {
  if (!range) return levels
  const [first, last] = range
  if (first >= 1 && first <= Math.min(last, levels.length)) return levels.slice(first - 1, last)
  const text = "Give a range of levels between 1 and {count}."
  throw new ContentError({ text, values: { count: levels.length } }, name)
}

let last: { text: string; name: string; parsed: Parsed } | undefined

/** The page packs many ranges of one file, and parsing a large one takes seconds. */
function parseOnce({ text, name }: TextSource): Parsed {
  if (last?.text !== text || last.name !== name) last = { text, name, parsed: parseLevels(text, name) }
  return { ...last.parsed, notices: [...last.parsed.notices] }
}

async function pack(source: TextSource, fonts: LabelFonts): Promise<PackedFile> {
  const { title, author, levels: all, notices } = parseOnce(source)
  const levels = within(all, source).map(level => ({ ...level }))
  if (levels.some(level => level.number > MOST_NUMBER)) {
    notices.push({
      text: "its levels' numbers pass {most}, so they count from 1.",
      values: { most: `${MOST_NUMBER}` },
    })
    for (const [i, level] of levels.entries()) level.number = i + 1
  }
  const blank = await packLabel(fonts, "", ROOM.levelTitle)
  const packed: Uint8Array[] = []
  for (const level of levels) {
    // A title that only counts adds nothing to the number that is shown anyway.
    const isNamed = numberIn(level.title) !== level.number
    packed.push(packLevel(level, isNamed ? await packLabel(fonts, level.title, ROOM.levelTitle) : blank))
  }
  const bytes = await labelled(packed, title, await packLabel(fonts, author, ROOM.author), fonts)
  const item = { kind: packer.kind, title, shipped: false, hash: source.hash, bytes }
  return { item, notices, count: levels.length }
}

function relabel({ bytes }: Item, title: string, fonts: LabelFonts): Promise<Uint8Array> {
  const { labels, levels } = readPack(bytes)
  return labelled(levels, title, labels.subarray(labelsEnd(labels, 0), labelsEnd(labels, 0, 2)), fonts)
}

export const packer: Packer<TextSource> = {
  kind: "levels",
  noun: mark("level pack"),
  buffers: BUFFERS,
  pack,
  link,
  unlink,
  relabel,
  recover,
}
