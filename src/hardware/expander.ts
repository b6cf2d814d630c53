// Keys on an I2C part, which may be unplugged at any time.
import * as ds from "@devicescript/core"
import { I2CDriver } from "@devicescript/drivers"

/** What a reader gives while its part is silent. */
export const NO_ANSWER = -1

const RETRY_MS = 250
/** On a bus that is held low, a try stops the whole program for a second, so such a bus is tried rarely. */
const STALL_MS = 900
const RETRY_AFTER_STALL_MS = 30_000

class Expander extends I2CDriver {
  /** These parts start as inputs. */
  protected async initDriver(): Promise<void> {}
}

async function readPins(part: Expander, byteCount: number, pointer?: Buffer): Promise<number> {
  try {
    // `readRegBuf` would leave out the STOP between these two, which makes ESP-IDF reset the bus.
    if (pointer) await part.writeBuf(pointer)
    const bytes = await part.readBuf(byteCount)
    return byteCount === 1 ? bytes[0] : bytes.getAt(0, "u16")
  } catch {
    return NO_ANSWER
  }
}

/** A transaction blocks and lets no other fiber run, so the keys' reader, which is not `async`, can make one. */
const readPinsNow = readPins as unknown as (...args: Parameters<typeof readPins>) => number

/** Gives the function that reads the part's pins as bits. `pointer` is written first, if the part has registers. */
export function expander(address: number, byteCount: number, pointer?: Buffer): () => number {
  const part = new Expander(address)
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
    const bits = readPinsNow(part, byteCount, pointer)
    if (bits !== NO_ANSWER) {
      failures = 0
      return bits
    }
    if (failures === 0)
      console.warn(`no answer from the keys at I2C address 0x${Buffer.from([address]).toString("hex")}`)
    failures++
    failedAt = ds.millis()
    waitMs = 0
    return NO_ANSWER
  }
}
