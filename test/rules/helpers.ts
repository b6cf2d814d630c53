import { sleep } from "@devicescript/core"

/** Ends the VM's count of opcodes without a yield, which long runs would pass. */
export async function breathe() {
  await sleep(0)
}

export function same(found: unknown, wanted: unknown, what: unknown) {
  if (found !== wanted) throw new Error(`${what}: ${found}, not ${wanted}`)
}

export function holds(fact: unknown, what: unknown) {
  if (!fact) throw new Error(`${what}`)
}

let state = 1

/** Chance for the tests themselves, apart from the games' own. */
export function roll(count: number) {
  state = (Math.imul(state, 1103515245) + 12345) | 0
  return ((state >>> 16) * count) >> 16
}
