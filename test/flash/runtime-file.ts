// A made-up runtime in the real one's layout. Its numbers are spelled out, not taken from the tools.
import { createHash } from "node:crypto"

const CHIP_IDS = { esp32: 0, esp32c3: 5, esp32s3: 9 }
/** Limits on the chip's revision: the old one-byte minimum, then the least and the most. */
const REVISIONS = { esp32: [0, 0, 399], esp32c3: [3, 3, 99], esp32s3: [0, 0, 99] }
export const PARTITIONS = [
  ["dcfg", 0x8a, 0, 0x9000, 0x2000],
  ["nvs", 1, 2, 0xb000, 0x4000],
  ["phy_init", 1, 1, 0xf000, 0x1000],
  ["factory", 0, 0, 0x10000, 1728 * 1024],
  ["fstor", 0x8a, 1, 0x1c0000, 256 * 1024],
]

const words = (...values) => Buffer.from(new Uint32Array(values).buffer)
export const noise = (length, seed = "") =>
  createHash("shake128", { outputLength: length }).update(seed).digest()

function espImage(chip, segments, [oldLeast, least, most] = REVISIONS[chip]) {
  const header = Buffer.alloc(24)
  header.set([0xe9, segments.length, 2, 0x10])
  header[12] = CHIP_IDS[chip]
  header[14] = oldLeast
  header.writeUInt16LE(least, 15)
  header.writeUInt16LE(most, 17)
  header[23] = 1
  const body = Buffer.concat([
    header,
    ...segments.flatMap((data, i) => [words(0x3ffb0000 + i * 0x10000, data.length), data]),
  ])
  const padding = Buffer.alloc(16 - (body.length % 16))
  padding[padding.length - 1] = Buffer.concat(segments).reduce((sum, byte) => sum ^ byte, 0xef)
  return Buffer.concat([body, padding, createHash("sha256").update(body).update(padding).digest()])
}

function partitionTable(partitions) {
  const rows = Buffer.concat(
    partitions.flatMap(([label, type, subtype, at, size]) => [
      Buffer.from([0xaa, 0x50, type, subtype]),
      words(at, size),
      Buffer.from(label.padEnd(20, "\0")),
    ]),
  )
  return Buffer.concat([rows, words(0xffffebeb, -1, -1, -1), createHash("md5").update(rows).digest()])
}

export function application(chip, version = "v2.16.1", revisions = undefined) {
  const description = Buffer.concat([words(0xabcd5432, 0, 0, 0), Buffer.from(version.padEnd(240, "\0"))])
  return espImage(chip, [description, noise(30_000, "application")], revisions)
}

export function runtimeFile(
  chip = "esp32",
  { version, partitions = PARTITIONS, revisions, appRevisions = revisions } = {},
) {
  const flash = Buffer.alloc(0x18000, 0xff)
  const start = chip === "esp32" ? 0x1000 : 0
  flash.set(espImage(chip, [noise(5000, "bootloader")], revisions), start)
  flash.set(partitionTable(partitions), 0x8000)
  // A release has the bare board's config in it.
  flash.set(Buffer.concat([words(0x47464344, 0xcab49b0a, 300), noise(288, "config")]), 0x9000)
  flash.set(application(chip, version, appRevisions), 0x10000)
  return flash.subarray(start)
}
