import { startSession } from "../../engine/session"
import { balls, changedCells, flying, paddleWidth, paddleX, startGame, startLevel, stepRules } from "./rules"

export function begin(level: number, seed: number) {
  startSession(+(level > 0), Math.imul(seed, 0x3779b1f5))
  startGame()
  startLevel(level)
}

/** A step with no view to take the changed bricks. */
export function step(way: number, serve = 0) {
  changedCells.insert(0, -changedCells.length)
  return stepRules(way, serve)
}

/** The way to push the paddle so that the lowest falling ball meets it `offset` pixels from its middle. */
export function chase(offset: number) {
  let lowest = balls[0]
  for (let i = 1; i < flying; i++)
    if (balls[i].vy > 0 && (lowest.vy < 0 || balls[i].y > lowest.y)) lowest = balls[i]
  const gap = (lowest.x >> 8) + (lowest.vx >> 7) + 1 - offset - paddleX - paddleWidth / 2
  return gap < -2 ? -1 : +(gap > 2)
}
