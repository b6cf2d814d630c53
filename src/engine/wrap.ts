// The runtime's timers have 32 bits. A sleep that spans their wrap, once in 49.7 days, never ends.
import { millis, sleep, suspend } from "@devicescript/core"

/** If the wrap comes within `ms`, lets it pass without sleeping. Call it before anything that may sleep so long. */
export async function outwaitWrap(ms: number): Promise<void> {
  // A sleep of 0 only yields, except at the very wrap.
  for (let now = millis(); now > 2 ** 31 - 1 && ((now + ms) | 0) >>> 0 <= ms; now = millis())
    await sleep(+!(now | 0))
}

/** To the VM an `await` is a plain call, so drawing code that is not `async` can wait too. */
const waitInPlace = suspend as unknown as (ms: number) => void

/** Lets other fibers that are due run, and brings `millis`, which moves only then, up to date. */
export function takeTurns(): void {
  const isAtWrap = (millis() | 0) === 0
  if (!isAtWrap) waitInPlace(0)
}
