// pocket-arcade.json: what the user's folder builds, so that no flag need be remembered.
import { existsSync } from "node:fs"
import { isAbsolute, join, relative, sep } from "node:path"
import { pathToFileURL } from "node:url"
import { parse } from "jsonc-parser"
import { decodeText, isEncoding } from "../disk/decode.ts"
import { ENCODING_EXAMPLES } from "../disk/encoding.ts"
import { readBytes, readText, writeWhole } from "../disk/files.ts"
import { PROJECT_FILE } from "./defaults.ts"
import { withKey } from "./json-edit.ts"
import { quoted } from "./nearest.ts"
import { PROJECT_SCHEMA, SCHEMA_PATH } from "./project-schema.ts"
import { validate, type Validated } from "./validate.ts"

export { PROJECT_FILE }

const MOST_BYTES = 1e6

export interface ProjectSettings {
  board?: string
  games?: string[]
  encoding?: string
  /** Keys of kinds of content. */
  withoutShipped?: string[]
  /** Each kind of content has a list of paths under its key. */
  [key: string]: string | string[] | undefined
}

export function noSuchEncoding(name: string): string {
  return `there is no encoding ${quoted(name)}. Give a name such as ${ENCODING_EXAMPLES}.`
}

/** The key "encoding", which the rest of the file is read in. Faults are left for `readProjectFile` to report. */
export function projectEncoding(): string | undefined {
  try {
    const name: unknown = parse(decodeText(readBytes(PROJECT_FILE, MOST_BYTES)).text).encoding
    return isEncoding(name) ? name : undefined
  } catch {
    return undefined
  }
}

/** The folder's project file, if it has one. */
export function readProjectFile(folder = "."): Validated<ProjectSettings> | undefined {
  const path = join(folder, PROJECT_FILE)
  if (!existsSync(path)) return undefined
  const file = validate<ProjectSettings>(path, readText(path, MOST_BYTES), PROJECT_SCHEMA)
  const { encoding } = file.value
  if (encoding !== undefined && !isEncoding(encoding)) file.fail(["encoding"], noSuchEncoding(encoding))
  return file
}

/** The way from `folder` to a file inside it, as every system reads it. */
export function pathWithin(folder: string, path: string): string | undefined {
  const way = relative(folder, path)
  const parts = way.split(sep)
  return parts[0] === ".." || isAbsolute(way) ? undefined : parts.join("/")
}

function newFileText(folder: string): string {
  const inside = pathWithin(folder, SCHEMA_PATH)
  const $schema = inside ? `./${inside}` : pathToFileURL(SCHEMA_PATH).href
  return `${JSON.stringify({ $schema }, null, 2)}\n`
}

/** Sets these keys in the folder's project file, and keeps the rest with its comments. A new file gets `$schema`. */
export function writeProjectFile(folder: string, settings: ProjectSettings): void {
  const path = join(folder, PROJECT_FILE)
  const before = readProjectFile(folder)?.value
  let text = before ? readText(path) : newFileText(folder)
  for (const [key, value] of Object.entries(settings))
    if (value !== undefined) text = withKey(text, key, value)
  validate(path, text, PROJECT_SCHEMA)
  const hasWindowsLines = before && readBytes(path).includes("\r\n")
  writeWhole(path, hasWindowsLines ? text.replaceAll("\n", "\r\n") : text)
}
