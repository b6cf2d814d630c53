// A note on disk for as long as a board's store is being rewritten. It outlives a pulled cable or Ctrl-C.
import { existsSync, rmSync } from "node:fs"
import { join } from "node:path"
import { gunzipSync, gzipSync } from "node:zlib"
import { UserError } from "../errors.ts"
import { readBytes, writeWhole } from "../files.ts"
import { STORE_BYTES } from "../virtual/store.ts"
import { archiveFolder } from "./archive.ts"

export interface Journal {
  /** The store with the board's saves, to go back to. */
  good: Uint8Array
  /** What was in flash as the write began. It differs from `good` if an earlier write was cut off too. */
  before: Uint8Array
  after: Uint8Array
}

const pathOf = (mac: string): string => join(archiveFolder(mac), "unfinished-write")

export function openJournal(mac: string, { good, before, after }: Journal): void {
  // Gzip brings a checksum.
  writeWhole(pathOf(mac), gzipSync(Buffer.concat([good, before, after])))
}

export function closeJournal(mac: string): void {
  rmSync(pathOf(mac), { force: true })
}

export function readJournal(mac: string): Journal | undefined {
  const path = pathOf(mac)
  if (!existsSync(path)) return undefined
  const packed = readBytes(path)
  try {
    const all = gunzipSync(packed)
    if (all.length !== 3 * STORE_BYTES) throw new RangeError()
    const [good, before, after] = [0, 1, 2].map(
      i => new Uint8Array(all.subarray(i * STORE_BYTES, (i + 1) * STORE_BYTES)),
    )
    return { good, before, after }
  } catch {
    throw new UserError(
      `${path}: this note of an unfinished write is damaged. Delete it and try again.\n` +
        "If saves are missing after that, restore the newest backup in the same folder.",
    )
  }
}
