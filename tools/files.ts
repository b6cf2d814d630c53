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
import { dirname, join, relative, sep } from "node:path"
import { reason, UserError } from "./errors.ts"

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

function detectEncoding(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le"
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be"
  // Without a byte-order mark, UTF-16 shows as a zero in every other byte.
  const head = bytes.subarray(0, 400)
  const zeros = (parity: number): number => head.filter((byte, i) => i % 2 === parity && byte === 0).length
  if (zeros(1) > head.length / 4) return "utf-16le"
  if (zeros(0) > head.length / 4) return "utf-16be"
  return "utf-8"
}

/** Text as editors really save it (UTF-8, UTF-16 or Latin-1, any line ending), with plain newlines. */
export function decodeText(bytes: Uint8Array): string {
  const encoding = detectEncoding(bytes)
  let text: string
  try {
    text = new TextDecoder(encoding, { fatal: encoding === "utf-8" }).decode(bytes)
  } catch {
    text = new TextDecoder("windows-1252").decode(bytes)
  }
  return text.replace(/\r\n?/g, "\n")
}

export function readText(path: string, maxBytes?: number): string {
  return decodeText(readBytes(path, maxBytes))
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
    .map(name => join(folder, name))
    .filter(path => statSync(path, { throwIfNoEntry: false })?.isFile())
    .map(path => relative(folder, path).split(sep).join("/"))
    .sort()
}

export function sha256(...parts: (string | Uint8Array)[]): string {
  const hash = createHash("sha256")
  for (const part of parts) hash.update(part)
  return hash.digest("hex")
}
