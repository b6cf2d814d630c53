import { isUtf8 } from "node:buffer"
import { createHash } from "node:crypto"
import {
  accessSync,
  constants,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  statSync,
  writeFileSync,
} from "node:fs"
import { dirname, join, resolve, sep } from "node:path"
import writeFileAtomic from "write-file-atomic"
import { reason, UserError } from "../terminal/errors.ts"
import { userText } from "./encoding.ts"
import { ROOT } from "./paths.ts"

function reading<Value>(path: string, read: () => Value): Value {
  try {
    return read()
  } catch (error) {
    throw new UserError(`${path}: cannot read it: ${reason(error)}`)
  }
}

/** Refuses what is not a file that may be read. Its size is for its reader to judge. */
export function checkReadable(path: string): void {
  reading(path, () => {
    accessSync(path, constants.R_OK)
    if (statSync(path).isDirectory()) throw new Error(reason({ code: "EISDIR" }))
  })
}

/** Reads a user's file, refusing one over `maxBytes` before loading it. */
export function readBytes(path: string, maxBytes = 100e6): Buffer {
  return reading(path, () => {
    const { size } = statSync(path)
    if (size > maxBytes)
      throw new Error(`it holds ${(size / 1e6).toFixed(1)} MB, and the limit is ${maxBytes / 1e6} MB`)
    return readFileSync(path)
  })
}

/** Our sources are plain UTF-8. In a checkout the user's games and boards lie among them, and may not be. */
function isOwnSource(path: string, bytes: Uint8Array): boolean {
  return ["src", "boards"].some(folder => path.startsWith(join(ROOT, folder, sep))) && isUtf8(bytes)
}

/** Text with plain newlines. `declaredIn` finds the encoding that a file of this format names for itself. */
export function readText(
  path: string,
  maxBytes?: number,
  declaredIn?: (bytes: Uint8Array) => string | undefined,
): string {
  const bytes = readBytes(path, maxBytes)
  if (isOwnSource(path, bytes)) return new TextDecoder().decode(bytes).replace(/\r\n?/g, "\n")
  return userText(path, bytes, declaredIn?.(bytes))
}

/** The library follows a link only to a file that exists. */
function pastDanglingLinks(path: string): string {
  const options = { throwIfNoEntry: false }
  if (statSync(path, options) || !lstatSync(path, options)) return path
  return pastDanglingLinks(resolve(realpathSync(dirname(path)), readlinkSync(path)))
}

/** Never leaves `path` half written. A link stays a link, and a file keeps its permissions. */
export function writeWhole(path: string, data: string | Uint8Array): void {
  try {
    mkdirSync(dirname(path), { recursive: true })
    // The library's own write would not notice a disk that fills up halfway.
    const tmpfileCreated = (temporary: string): void => writeFileSync(temporary, data)
    writeFileAtomic.sync(pastDanglingLinks(path), "", { tmpfileCreated })
  } catch (error) {
    throw new UserError(`${path}: cannot write it: ${reason(error)}`)
  }
}

/** Every file under `folder`, sorted, relative to it and with forward slashes. None if it is no folder. */
export function listFiles(folder: string): string[] {
  if (!existsSync(folder) || !statSync(folder).isDirectory()) return []
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter(name => statSync(join(folder, name), { throwIfNoEntry: false })?.isFile())
    .map(name => name.split(sep).join("/"))
    .sort()
}

export function sha256(...parts: (string | Uint8Array)[]): string {
  const hash = createHash("sha256")
  for (const part of parts) hash.update(part)
  return hash.digest("hex")
}
