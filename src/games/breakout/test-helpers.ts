import { startSession } from "../../engine/session"
import { balls, ballsFlying } from "./balls"
import { Mode } from "./modes"
import { paddleWidth, paddleX, Push } from "./paddle"
import { CLASSIC_LEVEL, startGame, startLevel, stepRules } from "./rules"
import { forgetHits } from "./strike"

export function begin(level: number, seed: number) {
  startSession(level === CLASSIC_LEVEL ? Mode.Classic : Mode.Arcade, Math.imul(seed, 0x3779b1f5))
  startGame()
  startLevel(level)
}

/** A step with no view to take the hits. */
export function step(push: Push, serve = false) {
  forgetHits()
  return stepRules(push, serve)
}

/** The way to push the paddle so that the lowest falling ball meets it `offset` pixels from its middle. */
export function chase(offset: number) {
  let lowest = balls[0]
  for (let i = 1; i < ballsFlying; i++)
    if (balls[i].vy > 0 && (lowest.vy < 0 || balls[i].y > lowest.y)) lowest = balls[i]
  const gap = (lowest.x >> 8) + (lowest.vx >> 7) + 1 - offset - paddleX - paddleWidth / 2
  if (gap < -2) return Push.Left
  return gap > 2 ? Push.Right : Push.None
}
