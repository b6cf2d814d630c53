// Bytes to text, in Node and in a browser alike. Node 20's own TextDecoder reads windows-1252 as Latin-1.
import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding.js"
import type { chardet } from "jschardet"

const ASSUMED = "windows-1252"

/**
 * What the detector chooses from. A title is too little text to tell code pages apart: with more of them,
 * "déjà vu" reads as Cyrillic and "Één" as Chinese.
 */
const CANDIDATES = ["ascii", "utf-8", "utf-16-le", "utf-16-be", "iso-2022-jp", ASSUMED]

export interface Decoded {
  /** With plain newlines. */
  text: string
  /** Its name in the Encoding Standard. */
  encoding: string
  /** The text goes beyond ASCII, and is not in Unicode. */
  isLegacy: boolean
  /** It is, and no encoding was stated, so its letters may be the wrong ones. */
  isAssumed: boolean
}

/** The caller brings it, since the page bundles it and a command loads it only on need. */
type Detector = typeof chardet

function detect(detector: Detector, bytes: Uint8Array): string | null {
  // Without spaces before it, a text that starts "BMW" or "OTTO" is taken for a bitmap or a font.
  const padded = new Uint8Array(bytes.length + 2).fill(0x20, 0, 2)
  padded.set(bytes, 2)
  return detector.detect(padded, { includeEncodings: CANDIDATES, maxBytes: padded.length + 1 }).encoding
}

/** `stated` is the encoding of the bytes if they are not Unicode. */
export function decodeWith(detector: Detector, bytes: Uint8Array, stated?: string): Decoded {
  const found =
    getBOMEncoding(bytes) ?? detect(detector, bytes)?.toLowerCase().replace("16-", "16") ?? ASSUMED
  const decoder = new TextDecoder(found === ASSUMED ? (stated ?? found) : found)
  const text = decoder.decode(bytes).replace(/\r\n?/g, "\n")
  const { encoding } = decoder
  const isLegacy = !encoding.startsWith("utf") && /\P{ASCII}/u.test(text)
  return { text, encoding, isLegacy, isAssumed: isLegacy && !stated }
}
