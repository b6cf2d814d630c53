import { isUtf8 } from "node:buffer"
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
import { createRequire } from "node:module"
import { dirname, join, sep } from "node:path"
import { reason, UserError } from "../terminal/errors.ts"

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

/**
 * What a file that does not declare its encoding may be in: the detector's name for each, and the decoder's.
 * A title is too little text to tell code pages apart: with more of them, "déjà vu" reads as Cyrillic.
 */
const UNDECLARED_ENCODINGS = new Map([
  ["utf-8", "utf-8"],
  ["utf-16-le", "utf-16le"],
  ["utf-16-be", "utf-16be"],
  ["cp1252", "windows-1252"],
])

function decodeDetected(bytes: Uint8Array): string {
  // These are slow to load, and few files need them.
  const require = createRequire(import.meta.url)
  const { chardet }: typeof import("jschardet") = require("jschardet")
  const { decodeBuffer }: typeof import("encoding-sniffer") = require("encoding-sniffer")
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: UNDECLARED_ENCODINGS.keys(),
    compatNames: false,
    maxBytes: bytes.length + 1,
  })
  const defaultEncoding = UNDECLARED_ENCODINGS.get(encoding ?? "cp1252")
  return decodeBuffer(Buffer.from(bytes), { defaultEncoding })
}

/** Text with plain newlines. A byte-order mark or an XML declaration outranks the detected encoding. */
export function decodeText(bytes: Uint8Array): string {
  const text = new TextDecoder().decode(bytes)
  // UTF-16 can pass for UTF-8 with zeros in it, and XML may declare something else.
  const isPlain = isUtf8(bytes) && !bytes.includes(0) && !/^\s*</.test(text)
  return (isPlain ? text : decodeDetected(bytes)).replace(/\r\n?/g, "\n")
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
    .filter(name => statSync(join(folder, name), { throwIfNoEntry: false })?.isFile())
    .map(name => name.split(sep).join("/"))
    .sort()
}

export function sha256(...parts: (string | Uint8Array)[]): string {
  const hash = createHash("sha256")
  for (const part of parts) hash.update(part)
  return hash.digest("hex")
}
