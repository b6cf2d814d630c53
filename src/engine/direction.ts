// The four directions, for rules, which know nothing of keys.

/** The four directions, in the order of their `Key` bits. */
export enum Direction {
  Up,
  Down,
  Left,
  Right,
}

const OPPOSITES = [Direction.Down, Direction.Up, Direction.Right, Direction.Left]

/** The direction that leads back. */
export function opposite(direction: Direction): Direction {
  return OPPOSITES[direction]
}

/** Whether it is `Left` or `Right`. */
export function isSideways(direction: Direction): boolean {
  return direction >= Direction.Left
}

/** How far a step goes in a grid whose cells are `across` apart in a row and `down` apart in a column. */
export function offsetOf(direction: Direction, across: number, down: number): number {
  if (direction === Direction.Up) return -down
  if (direction === Direction.Down) return down
  return direction === Direction.Left ? -across : across
}
