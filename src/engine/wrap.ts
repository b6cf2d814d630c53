// The runtime's timers have 32 bits. A sleep that spans their wrap, once in 49.7 days, never ends.
import { millis, sleep } from "@devicescript/core"

/** If the wrap comes within `ms`, lets it pass without sleeping. Call it before anything that may sleep so long. */
export async function outwaitWrap(ms: number): Promise<void> {
  // A sleep of 0 only yields, except at the very wrap.
  for (let now = millis(); now > 2 ** 31 - 1 && ((now + ms) | 0) >>> 0 <= ms; now = millis())
    await sleep(+!(now | 0))
}
