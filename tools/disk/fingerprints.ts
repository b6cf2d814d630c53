// What a cached result was made from, in few words.
import { createHash } from "node:crypto"
import { closeSync, existsSync, openSync, readFileSync, readSync, statSync } from "node:fs"
import { createRequire } from "node:module"
import { join } from "node:path"
import { listFiles, sha256 } from "./files.ts"
import { ROOT, VERSION } from "./paths.ts"

/** No reader takes a larger file. */
export const LARGEST_FILE_BYTES = 500e6

/** In pieces, so that memory does not grow with the files of a build. */
function hashFile(path: string): string {
  const hash = createHash("sha256")
  const piece = Buffer.allocUnsafe(65_536)
  const file = openSync(path, "r")
  try {
    for (let size; (size = readSync(file, piece));) hash.update(piece.subarray(0, size))
    return hash.digest("hex")
  } finally {
    closeSync(file)
  }
}

/** Null for a file that cannot be read. Saying why is left to the code that needs it. */
export function fileFingerprint(path: string): string | null {
  try {
    const found = statSync(path)
    return found.isFile() && found.size <= LARGEST_FILE_BYTES ? hashFile(path) : null
  } catch {
    return null
  }
}

const known = new Map<string, string>()

/** A file or folder of these tools. A process keeps the code that it has loaded, so each is read once. */
export function codeFingerprint(name: string): string {
  if (!known.has(name)) {
    const path = join(ROOT, "tools", name)
    const files = statSync(path).isFile() ? [""] : listFiles(path)
    known.set(name, sha256(...files.flatMap(file => [`\0${file}\0`, readFileSync(join(path, file))])))
  }
  return known.get(name)!
}

const readJson = (path: string): Record<string, string> => JSON.parse(readFileSync(path, "utf8"))

/** The installed versions of packages. */
export function versionsOf(names: string[]): string[] {
  const { resolve } = createRequire(import.meta.url)
  return names.map(name => {
    // Not every package exports its package.json.
    const path = resolve
      .paths(name)!
      .map(folder => join(folder, name, "package.json"))
      .find(existsSync)
    return `${name}@${path && readJson(path).version}`
  })
}

let tools: string[] | undefined

/** All of the tools and what they depend on, for a result that much of them has a hand in. */
export function toolsFingerprint(): string[] {
  return (tools ??= [
    VERSION,
    codeFingerprint("."),
    ...versionsOf(Object.keys(readJson(join(ROOT, "package.json")).dependencies)),
  ])
}
