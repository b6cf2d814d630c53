// Espressif's executable format, which the bootloader and the application both have.
import { sha256 } from "@noble/hashes/sha2.js"
import { viewOf } from "../../content/sections.ts"
import { sameBytes } from "../../saves/check.ts"

const MAGIC = 0xe9
const HEADER_BYTES = 24
const DIGEST_BYTES = 32
const DESCRIPTION_MAGIC = 0xabcd5432
const CHIP_NAMES: Record<number, string> = { 0: "ESP32", 2: "ESP32-S2", 5: "ESP32-C3", 9: "ESP32-S3" }

/** The chip that an image is built for, or undefined if `bytes` is no image. */
export function imageChip(bytes: Uint8Array): string | undefined {
  if (bytes.length < HEADER_BYTES || bytes[0] !== MAGIC) return undefined
  const id = viewOf(bytes).getUint16(12, true)
  return CHIP_NAMES[id] ?? `unknown chip (id ${id})`
}

/** The length of the image at the start of `bytes`, if it is whole and its own checks hold. */
export function measureImage(bytes: Uint8Array): number | "cut short" | "damaged" {
  if (bytes.length < HEADER_BYTES) return "cut short"
  if (bytes[0] !== MAGIC) return "damaged"
  let at = HEADER_BYTES
  let checksum = 0xef
  for (let segment = 0; segment < bytes[1]; segment++) {
    if (at + 8 > bytes.length) return "cut short"
    const end = at + 8 + viewOf(bytes).getUint32(at + 4, true)
    for (const byte of bytes.subarray(at + 8, end)) checksum ^= byte
    at = end
  }
  // The checksum is the last byte of a block of 16.
  const end = at - (at % 16) + 16
  const hasDigest = bytes[23] === 1
  const length = end + (hasDigest ? DIGEST_BYTES : 0)
  if (length > bytes.length) return "cut short"
  if (bytes[end - 1] !== checksum) return "damaged"
  if (hasDigest && !sameBytes(bytes.subarray(end, length), sha256(bytes.subarray(0, end)))) return "damaged"
  return length
}

/** The version in an application's description of itself, or "" if it gives none. */
export function appVersion(app: Uint8Array): string {
  if (app.length < 80 || viewOf(app).getUint32(32, true) !== DESCRIPTION_MAGIC) return ""
  return new TextDecoder().decode(app.subarray(48, 80)).split("\0")[0]
}
