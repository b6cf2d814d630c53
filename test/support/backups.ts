// A backup that 1.1.0 wrote, with a game of 2048 at 3,000 points, and ways in which it is found damaged.
import { readFileSync } from "node:fs"
import { gunzipSync } from "node:zlib"

const GOOD = gunzipSync(readFileSync(new URL("../fixtures/backup-1.1.0.bin.gz", import.meta.url)))

const DAMAGE = {
  good: flash => flash,
  /** One bit in the size of 2048's entry. */
  bit70: flash => flash.fill(0x10, 70, 71),
  /** Zeros over most of the list of entries. */
  zero: flash => flash.fill(0, 64, 160),
  /** "2048" has become "2148". */
  key: flash => flash.fill(0x31, 50, 51),
}

export const backupOf = (name): Uint8Array => DAMAGE[name](new Uint8Array(GOOD))
