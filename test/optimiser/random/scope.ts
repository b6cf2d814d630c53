import type { Dice } from "./dice.ts"

export interface Callee {
  name: string
  isAsync: boolean
  /** The most calls that one call of it leads to, itself included. */
  calls: number
}

/** What the code at some place in a random program may use. */
export interface Scope {
  dice: Dice
  /** Variables that may be set, and those that may only be read. */
  variables: string[]
  constants: string[]
  callees: Callee[]
  /** The function that is being written. */
  owner: Callee
  /** How many loops stand around the place, within that function. */
  loops: number
  mayBreak: boolean
}

export const MOST_PASSES = 3
/** Keeps every program well inside the watchdog's limit. */
const MOST_CALLS = 40

/** Something that may be called here, if there is anything. The call is counted. */
export function takeCallee({ dice, callees, owner, loops }: Scope): Callee | undefined {
  const callsWith = ({ calls }: Callee): number => owner.calls + calls * MOST_PASSES ** loops
  const callee = dice.pick(
    callees.filter(callee => callsWith(callee) <= MOST_CALLS && (owner.isAsync || !callee.isAsync)),
  )
  if (callee) owner.calls = callsWith(callee)
  return callee
}
