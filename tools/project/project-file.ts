// pocket-arcade.json: what the user's folder builds, so that no flag need be remembered.
import { existsSync } from "node:fs"
import { isAbsolute, join, relative, sep } from "node:path"
import { isDeepStrictEqual } from "node:util"
import { parse } from "jsonc-parser"
import { isEncoding } from "../disk/encoding-names.ts"
import { decodeText, ENCODING_EXAMPLES, statedEncoding } from "../disk/encoding.ts"
import { readBytes, readText, writeWhole } from "../disk/files.ts"
import { UserError } from "../terminal/errors.ts"
import { PROJECT_FILE } from "./defaults.ts"
import { withKey } from "./json-edit.ts"
import { quoted } from "./nearest.ts"
import { PROJECT_SCHEMA, SCHEMA_PATH } from "./project-schema.ts"
import { validate, type Validated } from "./validate.ts"

export { PROJECT_FILE }

const MOST_BYTES = 1e6
const INSTALLED_SCHEMA = "node_modules/pocket-arcade/schemas/pocket-arcade.schema.json"

export interface ProjectSettings {
  board?: string
  games?: string[]
  language?: string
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

/** People commit the file, so its `$schema` never leads out of the folder. */
function newFileText(folder: string, schemaCopy?: string): string {
  const installed = existsSync(join(folder, INSTALLED_SCHEMA)) ? INSTALLED_SCHEMA : undefined
  const schema = installed ?? pathWithin(folder, SCHEMA_PATH) ?? schemaCopy
  return schema ? `${JSON.stringify({ $schema: `./${schema}` }, null, 2)}\n` : "{\n}\n"
}

const quoteInAscii = (text: string): string =>
  JSON.stringify(text).replace(
    /[\x80-\uffff]/g,
    unit => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  )

/** A file that is not Unicode is edited as bytes, so its comments survive even if its encoding was mistaken. */
function withSettings(bytes: Buffer, settings: ProjectSettings): Buffer {
  const decoded = decodeText(bytes)
  const quote = decoded.isLegacy ? quoteInAscii : JSON.stringify
  let text = decoded.isLegacy ? bytes.toString("latin1").replace(/\r\n?/g, "\n") : decoded.text
  for (const [key, value] of Object.entries(settings)) text = withKey(text, key, value!, quote)
  if (bytes.includes("\r\n")) text = text.replaceAll("\n", "\r\n")
  return Buffer.from(text, decoded.isLegacy ? "latin1" : "utf8")
}

/**
 * Sets these keys in the folder's project file, and keeps the rest with its comments. A new file's `$schema`
 * is `schemaCopy`, if the installation is not in the folder.
 */
export function writeProjectFile(folder: string, settings: ProjectSettings, schemaCopy?: string): void {
  const path = join(folder, PROJECT_FILE)
  const before = readProjectFile(folder) ? readBytes(path) : Buffer.from(newFileText(folder, schemaCopy))
  const after = withSettings(before, settings)
  const valueOf = (bytes: Buffer): ProjectSettings =>
    validate<ProjectSettings>(path, decodeText(bytes, statedEncoding()).text, PROJECT_SCHEMA).value
  // Half of a two-byte letter may look like a backslash.
  if (!isDeepStrictEqual(valueOf(after), { ...valueOf(before), ...settings }))
    throw new UserError(`${path}: it cannot be changed safely in its encoding. Save it as UTF-8.`)
  writeWhole(path, after)
}
