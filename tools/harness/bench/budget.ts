// The limits that `bench --check` holds a build to.
import type { BenchResult, PlayResult } from "./bench.ts"
import type { Budget, Limits } from "./session.ts"

/** The slow end of what a chip is estimated to take. The sessions' budgets are set for it. */
export const PLAYERS_SLOWDOWN = 1.5

/** For a game whose session gives no budget, or that has no session: a frame in each step. */
const USUAL: Budget = {
  plain: { medianMs: 10, p99Ms: 20, pressMs: 50, changeMs: 150 },
  doubled: { medianMs: 25, p99Ms: 50, pressMs: 90, changeMs: 300 },
}
const SPEED_UP = { plain: 4, doubled: 3 }
const HEAP_BYTES = { plain: 24 * 1024, doubled: 16 * 1024 }
// These two are for the model's own speed, and grow with the slowdown.
const SETTINGS_MS = { plain: 80, doubled: 150 }
const STILL_MS = 1
const CODE_BYTES_LEFT = 10_240

/** One line for each figure that was measured and is outside its budget. `budgets` are by the games' ids. */
export function overBudget(
  { panel, games, codeBytesLeft, settingsMs, slowdown }: BenchResult<PlayResult>,
  budgets = new Map<string, Budget>(),
): string[] {
  const kind = panel === "320x240" ? "doubled" : "plain"
  const misses: string[] = []
  const atMost = (what: string, value: number | undefined, limit: number): unknown =>
    value !== undefined && value > limit && misses.push(`${what} is ${value}, over ${limit}`)
  const atLeast = (what: string, value: number, limit: number): unknown =>
    value < limit && misses.push(`${what} is ${value}, under ${limit}`)

  for (const { id, name, realTime, frameMs, baseline, pressMs, slowestChange, ...rest } of games) {
    const limits: Limits = (budgets.get(id) ?? USUAL)[kind]
    if (realTime && baseline) {
      const speedUp = Math.floor((10 * baseline.frameMs.median) / frameMs.median) / 10
      atLeast(`${name}: the speed-up`, speedUp, SPEED_UP[kind])
    }
    atMost(`${name}: the median frame (ms)`, frameMs.median, limits.medianMs)
    atMost(`${name}: the 99th percentile frame (ms)`, frameMs.p99, limits.p99Ms)
    atMost(`${name}: press to pixels (ms)`, pressMs?.p99, limits.pressMs)
    atMost(`${name}: the change of screen "${slowestChange?.what}" (ms)`, slowestChange?.ms, limits.changeMs)
    atMost(`${name}: the worst frame in play (ms)`, frameMs.worst, limits.changeMs)
    atMost(`${name}: a still frame (ms)`, rest.stillMs, STILL_MS * slowdown - 0.01)
    atMost(`${name}: SPI bytes on a still screen`, rest.stillBytes, 0)
    atLeast(`${name}: free heap (bytes)`, rest.freeHeapBytes, HEAP_BYTES[kind])
  }
  atMost("The settings' slowest change of screen (ms)", settingsMs, SETTINGS_MS[kind] * slowdown)
  atLeast("Code bytes left", codeBytesLeft, CODE_BYTES_LEFT)
  return misses
}
