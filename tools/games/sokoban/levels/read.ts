// Collections of levels for the command line.
import { spellAt } from "../../../content/errors.ts"
import { readText } from "../../../disk/files.ts"
import { printableLine } from "../../../terminal/printable.ts"
import type { Collection } from "./level.ts"
import { parseLevels } from "./parse.ts"
import { declaredEncoding } from "./slc-format.ts"

const MAX_FILE_BYTES = 10e6

export function parseCollection(text: string, path: string): Collection {
  const { notices, ...collection } = parseLevels(text, path)
  return { ...collection, problems: notices.map(notice => printableLine(spellAt(path, notice))) }
}

export const readLevelText = (path: string): string => readText(path, MAX_FILE_BYTES, declaredEncoding)

export const readCollection = (path: string): Collection => parseCollection(readLevelText(path), path)
