import type { Key } from "../../../virtual/board.ts"

/** How much the direction in hand is favoured, so that a thumb at a boundary does not chatter. */
const GRIP = 1.35

/** The one way that (x, y) points, if it is past `deadZone`. A diagonal would be two moves in a puzzle. */
export function direction(x: number, y: number, deadZone: number, current?: Key): Key | undefined {
  const pulls: [Key, number][] = [
    ["left", -x],
    ["right", x],
    ["up", -y],
    ["down", y],
  ]
  let [best, strongest]: [Key | undefined, number] = [undefined, deadZone]
  for (const [key, pull] of pulls) {
    const strength = key === current ? pull * GRIP : pull
    if (strength > strongest) [best, strongest] = [key, strength]
  }
  return best
}
