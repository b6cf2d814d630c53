// The flash chip under the store: what the port's driver refuses, and how long the processor waits for it.
import { DeviceFault } from "./fault.ts"

export const PAGE_BYTES = 4096
/** Estimates. A save is two programs, about 1 ms, and a compaction has four erases, about 0.2 s in all. */
const PROGRAM_MS = 0.5
const ERASE_MS = 45

export interface FlashOperation {
  kind: "program" | "erase"
  /** From the start of the store. */
  offset: number
  length: number
  /** The bytes of a program. */
  data?: Uint8Array
  startMs: number
  durationMs: number
}

/** `data` is absent where the runtime passes a null pointer, as it does for a setting of no bytes. */
export function programming(offset: number, data: Uint8Array | undefined, startMs: number): FlashOperation {
  if (!data) throw new DeviceFault("flash: a setting of no bytes was written, which resets the chip")
  return { kind: "program", offset, length: data.length, data, startMs, durationMs: PROGRAM_MS }
}

export function erasing(offset: number, startMs: number): FlashOperation {
  return { kind: "erase", offset, length: PAGE_BYTES, startMs, durationMs: ERASE_MS }
}
