// What NOR flash holds when the power fails inside a program or an erase.
import type { FlashOperation } from "./flash-chip.ts"

/** The share of an erase that the chip spends on programming the page to zeros, so that it erases evenly. */
const ZEROING_SHARE = 0.25

/** A byte with each bit set by the given chance. */
function someBits(chance: number, random: () => number): number {
  let bits = 0
  for (let bit = 1; bit < 0x100; bit <<= 1) if (random() < chance) bits |= bit
  return bits
}

/** Bytes are programmed in order, and the one in hand has lost only some of its bits. */
function program(cells: Uint8Array, data: Uint8Array, progress: number, random: () => number): void {
  const done = progress * cells.length
  const inHand = Math.floor(done)
  for (let i = 0; i < inHand; i++) cells[i] &= data[i]
  if (inHand < cells.length) cells[inHand] &= data[inHand] | ~someBits(done - inHand, random)
}

/** After the zeroing, all of the page's bits rise at once, each at its own pace. */
function erase(cells: Uint8Array, progress: number, random: () => number): void {
  program(cells, new Uint8Array(cells.length), Math.min(progress / ZEROING_SHARE, 1), random)
  if (progress <= ZEROING_SHARE) return
  const risen = (progress - ZEROING_SHARE) / (1 - ZEROING_SHARE)
  for (let i = 0; i < cells.length; i++) cells[i] = someBits(risen, random)
}

/** A copy of the store `before` an operation, with the operation done up to `progress`, from 0 to 1. */
export function cutOperation(
  before: Uint8Array,
  { kind, offset, length, data }: Pick<FlashOperation, "kind" | "offset" | "length" | "data">,
  progress: number,
  random: () => number,
): Uint8Array {
  const flash = new Uint8Array(before)
  const cells = flash.subarray(offset, offset + length)
  if (kind === "erase") erase(cells, progress, random)
  else program(cells, data!, progress, random)
  return flash
}
