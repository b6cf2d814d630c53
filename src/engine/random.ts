// The games' only source of chance. Its state is saved, so a seed and the presses make the same game anywhere.

/** The state of `random`. Keep it with an undo step, and the same numbers come again. */
export let randomState = 0

/** Goes back to a `randomState`, or starts from a seed. */
export function setRandomState(state: number): void {
  randomState = state
}

/** A whole number from 0 to `count` - 1, for counts up to 32,768. */
export function random(count: number): number {
  randomState = (Math.imul(randomState, 1664525) + 1013904223) | 0
  // Only the high bits of this kind of generator are any good.
  return ((randomState >>> 16) * count) >> 16
}
