// Keys on an I2C part, which may be unplugged at any time.
import * as ds from "@devicescript/core"

interface NativeI2c {
  _i2cTransaction(address: number, write: Buffer, read: Buffer): number
}

/** What a reader gives while its part is silent. */
export const NO_ANSWER = -1

const RETRY_MS = 250
/** On a bus that is held low, a try stops the whole program for a second, so such a bus is tried rarely. */
const STALL_MS = 900
const RETRY_AFTER_STALL_MS = 30_000

/** Gives the function that reads the part's pins as bits. `pointer` is written first, if the part has registers. */
export function expander(address: number, byteCount: number, pointer?: Buffer): () => number {
  const bytes = Buffer.alloc(byteCount)
  let failures = 0
  let failedAt = 0
  /** 0 until the read after a failure, since only then has the clock moved on to show how long that took. */
  let waitMs = 0
  return () => {
    if (failures > 0) {
      const sinceMs = ds.millis() - failedAt
      if (waitMs === 0) waitMs = sinceMs >= STALL_MS && failures > 1 ? RETRY_AFTER_STALL_MS : RETRY_MS
      if (sinceMs < waitMs) return NO_ANSWER
    }
    if ((ds as unknown as NativeI2c)._i2cTransaction(address, pointer, bytes) === 0) {
      failures = 0
      return byteCount === 1 ? bytes[0] : bytes.getAt(0, "u16")
    }
    if (failures === 0)
      console.warn(`no answer from the keys at I2C address 0x${Buffer.from([address]).toString("hex")}`)
    failures++
    failedAt = ds.millis()
    waitMs = 0
    return NO_ANSWER
  }
}
