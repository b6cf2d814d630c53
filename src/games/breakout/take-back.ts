// Undoes a press of A that became half of the A+B pause. A ball or a bolt that has struck a brick since stands.
import { Key } from "../../engine/input"
import { randomState, setRandomState } from "../../engine/random"
import { balls, ballsFlying, holdAgain, recallBalls } from "./balls"
import { PIXEL } from "./court"
import { boltY, NO_BOLT, removeBolt } from "./laser"
import { paddleX, returnShot } from "./paddle"

let wasServe = false
let randomBeforeServe = 0
let hadBolt = false

/** Call it before each step. */
export function noteLaunch(isPressed: boolean): void {
  if (!isPressed) return
  wasServe = ballsFlying === 0
  randomBeforeServe = randomState
  hadBolt = boltY !== NO_BOLT
  for (const ball of balls) {
    ball.heldOffset = ball.isHeld ? ball.x - paddleX * PIXEL : undefined
    ball.heldVx = ball.vx
  }
}

export function takeLaunchBack(key: number): void {
  if (key !== Key.A) return
  if (!hadBolt && boltY !== NO_BOLT) {
    removeBolt()
    returnShot()
  }
  if (wasServe && balls[0].vy < 0) {
    recallBalls()
    setRandomState(randomBeforeServe)
  }
  for (let i = 0; i < ballsFlying; i++) {
    const ball = balls[i]
    if (ball.heldOffset !== undefined && ball.vy < 0) holdAgain(ball)
  }
}
