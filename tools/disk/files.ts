import { createHash, randomUUID } from "node:crypto"
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs"
import { dirname, join, sep } from "node:path"
import { reason, UserError } from "../terminal/errors.ts"
import { userText } from "./encoding.ts"
import { ROOT } from "./paths.ts"

/** Reads a user's file, refusing one over `maxBytes` before loading it. */
export function readBytes(path: string, maxBytes = 100e6): Buffer {
  try {
    const { size } = statSync(path)
    if (size > maxBytes)
      throw new Error(`it holds ${(size / 1e6).toFixed(1)} MB, and the limit is ${maxBytes / 1e6} MB`)
    return readFileSync(path)
  } catch (error) {
    throw new UserError(`${path}: cannot read it: ${reason(error)}`)
  }
}

/** In a checkout, the user's games and boards lie among ours. */
function isOwnSource(path: string): boolean {
  const isIn = (folder: string): boolean => path.startsWith(join(ROOT, folder, sep))
  if (process.cwd() !== ROOT) return isIn("src") || isIn("boards")
  return isIn("src") && !isIn("src/games") && !isIn("src/boards")
}

/** Text with plain newlines. `declaredIn` finds the encoding that a file of this format names for itself. */
export function readText(
  path: string,
  maxBytes?: number,
  declaredIn?: (bytes: Uint8Array) => string | undefined,
): string {
  const bytes = readBytes(path, maxBytes)
  if (isOwnSource(path)) return new TextDecoder().decode(bytes).replaceAll("\r\n", "\n")
  return userText(path, bytes, declaredIn?.(bytes))
}

/** Writes through a temporary file, so that `path` is never left half written. */
export function writeWhole(path: string, data: string | Uint8Array): void {
  const temporary = `${path}.${randomUUID()}.tmp`
  try {
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(temporary, data)
    renameSync(temporary, path)
  } catch (error) {
    if (existsSync(temporary)) rmSync(temporary)
    throw new UserError(`${path}: cannot write it: ${reason(error)}`)
  }
}

/** Every file under `folder`, sorted, relative to it and with forward slashes. None if it is absent. */
export function listFiles(folder: string): string[] {
  if (!existsSync(folder)) return []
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
