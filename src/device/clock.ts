// Waiting, on timers that have 32 bits. A sleep that spans their wrap, once in 49.7 days, never ends.
import { millis, sleep, suspend } from "@devicescript/core"

/** Until `millis` passes this, the wrap is weeks away. */
export const FAR_FROM_WRAP_MS = 2 ** 31 - 1

function isAtWrap(): boolean {
  return (millis() | 0) === 0
}

function wrapsWithin(ms: number): boolean {
  const now = millis()
  if (now <= FAR_FROM_WRAP_MS) return false
  const timerThen = ((now + ms) | 0) >>> 0
  return timerThen <= ms
}

/** If the wrap comes within `ms`, lets it pass without sleeping. Call it before anything that may sleep so long. */
export async function outwaitWrap(ms: number): Promise<void> {
  // A sleep of 0 only yields, except at the very wrap.
  while (wrapsWithin(ms)) await sleep(isAtWrap() ? 1 : 0)
}

/** To the VM an `await` is a plain call, so drawing code that is not `async` can wait too. */
const waitInPlace = suspend as unknown as (ms: number) => void

/** Lets other fibers that are due run, and brings `millis`, which moves only then, up to date. */
export function takeTurns(): void {
  const timer = millis() | 0
  if (timer !== 0) waitInPlace(0)
}
