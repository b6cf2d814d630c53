// Content is what a user adds to a game. Nothing in this folder needs Node, since the page loads it too.
import { sha256 } from "@noble/hashes/sha2.js"
import { bytesToHex } from "@noble/hashes/utils.js"

/** One photo, level pack or file of walls, packed. It depends on no board, language or other item. */
export interface Item {
  /** The key of its list in the project file, such as "pictures". */
  kind: string
  title: string
  shipped: boolean
  /** `hashOf` its file, by which it is known under another title. */
  hash: string
  bytes: Uint8Array
}

const HASH_DIGITS = 8

export function hashOf(file: Uint8Array): string {
  return bytesToHex(sha256(file)).slice(0, HASH_DIGITS)
}

/** The last part of a path. */
export function fileName(path: string): string {
  return path.split(/[/\\]/).at(-1)!
}
