// The encoding that the user has stated for files that are not Unicode, and the notice where there is none.
import { createRequire } from "node:module"
import { notify } from "../terminal/notices.ts"
import { printableLine } from "../terminal/printable.ts"
import { decodeWith, type Decoded } from "./decode.ts"

export const ENCODING_EXAMPLES = "gbk, big5, shift_jis or windows-1251"
const MOST_QUOTED = 40

let stated: string | undefined

export function stateEncoding(name: string | undefined): void {
  stated = name
}

export const statedEncoding = (): string | undefined => stated

/** The detector is slow to load, and our own sources never need it. */
export function decodeText(bytes: Uint8Array, encoding?: string): Decoded {
  return decodeWith(createRequire(import.meta.url)("jschardet").chardet, bytes, encoding)
}

/** The text of a user's file. `declared` is the encoding that the file's own format names. */
export function userText(path: string, bytes: Uint8Array, declared?: string): string {
  const { text, encoding, isAssumed } = decodeText(bytes, declared ?? stated)
  // What holds a zero is no text, as its reader will say.
  if (!isAssumed || text.includes("\0")) return text
  const at = text.search(/\P{ASCII}/u)
  const before = text.slice(0, at).split("\n")
  const start = at - Math.min(before.at(-1)!.length, MOST_QUOTED / 2)
  const [sample] = text.slice(start, start + MOST_QUOTED).split("\n")
  const notice =
    `${path}:${before.length}: this file is not Unicode, so ${encoding} was assumed: "${sample.trim()}". ` +
    `If that reads wrongly, add --encoding NAME, such as ${ENCODING_EXAMPLES}. To silence this, add --encoding ${encoding}.`
  notify({ text: printableLine(notice), once: true })
  return text
}
