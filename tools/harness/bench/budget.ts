// The targets that every board must hold.
import type { BenchResult, PlayResult } from "./bench.ts"

const BUDGETS = {
  "160x128": {
    medianMs: 12,
    p99Ms: 22,
    speedUp: 4,
    moveMs: 30,
    pressMs: 50,
    changeMs: 180,
    heapBytes: 24 * 1024,
  },
  "320x240": {
    medianMs: 25,
    p99Ms: 50,
    speedUp: 3,
    moveMs: 70,
    pressMs: 90,
    changeMs: 300,
    heapBytes: 6 * 1024,
  },
}
const STILL_MS = 1
const CODE_BYTES_LEFT = 2048

/** One line for each figure that was measured and is outside its budget. */
export function overBudget({ panel, games, codeBytesLeft }: BenchResult<PlayResult>): string[] {
  // On every other panel the canvas is sent as it is, not doubled.
  const budget = panel === "320x240" ? BUDGETS[panel] : BUDGETS["160x128"]
  const misses: string[] = []
  const atMost = (what: string, value: number | undefined, limit: number): unknown =>
    value !== undefined && value > limit && misses.push(`${what} is ${value}, over ${limit}`)
  const atLeast = (what: string, value: number, limit: number): unknown =>
    value < limit && misses.push(`${what} is ${value}, under ${limit}`)

  for (const { name, realTime, frameMs, baseline, pressMs, slowestChange, ...rest } of games) {
    if (realTime) atMost(`${name}: the median frame (ms)`, frameMs.median, budget.medianMs)
    if (realTime && baseline) {
      atLeast(
        `${name}: the speed-up`,
        Math.floor((10 * baseline.frameMs.median) / frameMs.median) / 10,
        budget.speedUp,
      )
    }
    atMost(`${name}: the 99th percentile frame (ms)`, frameMs.p99, realTime ? budget.p99Ms : budget.moveMs)
    atMost(`${name}: press to pixels (ms)`, pressMs?.p99, budget.pressMs)
    atMost(`${name}: the change of screen "${slowestChange?.what}" (ms)`, slowestChange?.ms, budget.changeMs)
    atMost(`${name}: the worst frame in play (ms)`, frameMs.worst, budget.changeMs)
    atMost(`${name}: a still frame (ms)`, rest.stillMs, STILL_MS - 0.01)
    atMost(`${name}: SPI bytes on a still screen`, rest.stillBytes, 0)
    atLeast(`${name}: free heap (bytes)`, rest.freeHeapBytes, budget.heapBytes)
  }
  atLeast("Code bytes left", codeBytesLeft, CODE_BYTES_LEFT)
  return misses
}
