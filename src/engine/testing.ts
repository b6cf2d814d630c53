// For tests of rules, which run in DeviceScript beside the code that they test.
import { sleep } from "@devicescript/core"

/** Ends the VM's count of opcodes without an `await`, which a long test would pass. */
export async function breathe(): Promise<void> {
  await sleep(0)
}

/** `expect(found).toBe(wanted)`, with `what` in the message to say which case of many failed. */
export function same(found: unknown, wanted: unknown, what: unknown): void {
  if (found !== wanted) throw new Error(`${what}: ${found}, not ${wanted}`)
}

/** Fails the test with the message `what`, unless `fact` is true. */
export function holds(fact: unknown, what: unknown): void {
  if (!fact) throw new Error(`${what}`)
}

let state = 1

/** A seeded whole number below `count`, for the tests themselves, apart from the games' own. */
export function roll(count: number): number {
  state = (Math.imul(state, 1103515245) + 12345) | 0
  return ((state >>> 16) * count) >> 16
}
