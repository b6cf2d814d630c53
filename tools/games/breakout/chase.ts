import { CANVAS_WIDTH } from "../../formats.ts"
import { GOLD, WHITE, type Screen } from "../../harness/screen.ts"
import type { Key } from "../../virtual/board.ts"

/** The way to push the paddle to get under the lowest ball. */
export function chaseBall(screen: Screen): Key | undefined {
  const xs = Array.from({ length: CANVAS_WIDTH }, (_, x) => x)
  const ends = xs.filter(x => screen.at(x, 114) === GOLD)
  for (let y = 112; y > 60; y -= 2) {
    const ball = xs.find(x => screen.at(x, y) === WHITE)
    const gap = (ball ?? NaN) - (ends[0] + ends.at(-1)!) / 2
    if (ball !== undefined) return gap < -5 ? "left" : gap > 5 ? "right" : undefined
  }
  return undefined
}
