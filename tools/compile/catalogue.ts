// A folder's translations into one language: a gettext PO file, whose contexts are the names of art entries.
import { po, type GetTextTranslation, type GetTextTranslations } from "gettext-parser"
import { readText } from "../disk/files.ts"
import { UserError } from "../terminal/errors.ts"
import { printableLine } from "../terminal/printable.ts"
import type { Message, Translation } from "./art/wording.ts"

const MOST_BYTES = 1e6
/** With the column between two. */
const PIXELS_A = { letter: 5, hanzi: 10 }

export type Catalogue = Map<string, Translation>

export const keyOf = (entry: string, original: string): string => `${entry} "${original}"`

export function partsOfKey(key: string): [entry: string, original: string] {
  const at = key.indexOf(' "')
  return [key.slice(0, at), key.slice(at + 2, -1)]
}

function parse(text: string, path: string): GetTextTranslations {
  try {
    return po.parse(text, { validation: true })
  } catch (error) {
    const { message, lineNumber } = error as Error & { lineNumber?: number }
    throw new UserError(printableLine(`${path}${lineNumber ? `:${lineNumber}` : ""}: ${message}`))
  }
}

const entriesOf = (table: GetTextTranslations["translations"] = {}): GetTextTranslation[] =>
  Object.values(table)
    .flatMap(context => Object.values(context))
    .filter(({ msgid }) => msgid)

/** As in gettext, an empty or fuzzy translation counts as none. */
export function readCatalogue(path: string): Catalogue {
  // The parser keeps no places, so each translation is made to open with the number of its line.
  const numbered = readText(path, MOST_BYTES)
    .split("\n")
    .map((line, index) => line.replace(/^\s*msgstr\s*"/, opening => `${opening}${index + 1}:`))
  const catalogue: Catalogue = new Map()
  for (const entry of entriesOf(parse(numbered.join("\n"), path).translations)) {
    const [, line, words] = /^(?:(\d+):)?(.*)$/s.exec(entry.msgstr[0])!
    if (!words || entry.comments?.flag?.includes("fuzzy")) continue
    const place = line ? `${path}:${line}` : path
    catalogue.set(keyOf(entry.msgctxt ?? "", entry.msgid), { words: words.normalize(), place })
  }
  return catalogue
}

/** The page's texts have no box. */
export type Wanted = Pick<Message, "entry" | "original"> & Partial<Message>

function advice({ room, samples = [] }: Wanted): string {
  if (room === undefined) return ""
  const count = (each: number): number => Math.floor((room + 1) / each)
  return [
    `${room} pixels: about ${count(PIXELS_A.letter)} letters, or ${count(PIXELS_A.hanzi)} Chinese characters`,
    ...samples.map((sample, i) => `{${i + 1}} is a value such as ${sample}`),
  ].join("\n")
}

/**
 * A PO file for `messages`, with all that a translator wrote in the one at `oldPath`. What the art no longer
 * has stays at the end, as obsolete.
 */
export function updatedCatalogue(messages: Wanted[], language: string, oldPath?: string): string {
  const old = oldPath ? parse(readText(oldPath, MOST_BYTES), oldPath) : undefined
  const known = [...entriesOf(old?.obsolete), ...entriesOf(old?.translations)]
  const unused = new Map(known.map(entry => [keyOf(entry.msgctxt ?? "", entry.msgid), entry]))
  const entries = new Map<string, GetTextTranslation>()
  for (const message of messages) {
    const key = keyOf(message.entry, message.original)
    if (entries.has(key)) continue
    const { msgstr = [""], comments } = unused.get(key) ?? {}
    unused.delete(key)
    const extracted = advice(message)
    entries.set(key, {
      msgctxt: message.entry,
      msgid: message.original,
      msgstr,
      comments: { ...comments, extracted },
    })
  }
  const table = (list: GetTextTranslation[]): GetTextTranslations["translations"] => {
    const byContext: GetTextTranslations["translations"] = Object.create(null)
    for (const entry of list) (byContext[entry.msgctxt ?? ""] ??= {})[entry.msgid] = entry
    return byContext
  }
  const header = old?.translations[""]?.[""]
  const file = {
    charset: "utf-8",
    headers: {
      ...old?.headers,
      Language: language.replaceAll("-", "_"),
      "Content-Type": "text/plain; charset=utf-8",
    },
    translations: table([...(header ? [header] : []), ...entries.values()]),
    obsolete: table([...unused.values()].filter(({ msgstr }) => msgstr[0])),
  }
  return po.compile(file, { foldLength: 0 }).toString()
}
