// How a display module differs from the plain one.

/** They add up: `Tuning.Bgr + 2 * Tuning.OffsetY`. */
export enum Tuning {
  None = 0,
  /** Red and blue change places. */
  Bgr = 1,
  Inverted = 2,
  /** Half a turn. */
  Turned = 4,
  /** The picture moves right, up to three times: by a pixel, or to the next of its glass's likely offsets. */
  OffsetX = 8,
  /** The same, down. */
  OffsetY = 32,
}

export const TUNING_BITS = 7

export function isOffset(part: Tuning): boolean {
  return part === Tuning.OffsetX || part === Tuning.OffsetY
}

function valueCount(part: Tuning): number {
  return isOffset(part) ? 4 : 2
}

/** How many times `part` is in the sum. */
export function amountOf(part: Tuning, tuning: number): number {
  return Math.idiv(tuning, part) % valueCount(part)
}

/** The sum with `part` at its next value, or at none after its last. */
export function withNext(part: Tuning, tuning: number): number {
  const amount = amountOf(part, tuning)
  const next = (amount + 1) % valueCount(part)
  return tuning + (next - amount) * part
}
