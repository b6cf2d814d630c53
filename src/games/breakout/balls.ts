// The balls in play: their serve, their speed, and what they do on meeting something.
import { check, field, flag, loading, recordVersion } from "../../engine/fields"
import { random } from "../../engine/random"
import { Brick } from "../../generated/walls"
import { COURT_BOTTOM, COURT_WIDTH, PIXEL, PIXEL_SHIFT } from "./court"
import { Event, raise } from "./events"
import { aim, aimUp, Ball, BALL, BALL_PIXELS, fly, isInsideBrick, slopeOf, WIDEST_SLOPE } from "./flight"
import { PADDLE_HEIGHT, PADDLE_Y, paddleWidth, paddleX, Tool, tool, useTool } from "./paddle"
import { strike } from "./strike"
import { OLD_SAVE_VERSION } from "./version"
import { grid } from "./wall"

/** 50 and 110 pixels a second. */
export const FIRST_SPEED = 256
export const FASTEST = 563
/** Two thirds of the first speed. */
const SLOWEST = 170
const SPEED_PER_BRICK = 4
export const MOST_BALLS = 3
const RESTING_Y = PADDLE_Y * PIXEL - BALL

/** A serve goes sideways by between a third and the whole of its vertical speed, after rounding too. */
const NARROWEST_SERVE = 23
const WIDEST_SERVE = 64
const SPLIT_SLOPE = 48
/** Once no brick has been hit for this long, every bounce bends a little, so that no path repeats for ever. */
const STALE_STEPS = 300
const MOST_BEND = 16
/** Velocities are saved with this added, to make them positive. */
const VELOCITY_BIAS = 1024

/** The first `ballsFlying` of them are in play. With none, the first waits on the paddle. */
export const balls: Ball[] = []
for (let i = 0; i < MOST_BALLS; i++) balls.push({ x: 0, y: 0, vx: 0, vy: 0 })
export let ballsFlying = 0
export let speed = 0
/** Where the last ball to be lost left the court, in pixels. */
export let lostX = 0

let staleSteps = 0
let hasBounced = false

/** A ball takes the new speed when it is next aimed. */
export function setSpeed(newSpeed: number): void {
  speed = Math.min(newSpeed, FASTEST)
}

/** Keeps the waiting ball on the middle of the paddle. */
export function followPaddle(): void {
  balls[0].x = (paddleX + Math.idiv(paddleWidth - BALL_PIXELS, 2)) * PIXEL
  balls[0].y = RESTING_Y
}

export function recallBalls(): void {
  ballsFlying = 0
  staleSteps = 0
  followPaddle()
}

export function serve(): void {
  const slope = NARROWEST_SERVE + random(WIDEST_SERVE - NARROWEST_SERVE + 1)
  const goesLeft = random(2) === 0
  aimUp(balls[0], goesLeft ? -slope : slope, speed)
  ballsFlying = 1
  raise(Event.Served)
}

export function isBallHeld(): boolean {
  for (let i = 0; i < ballsFlying; i++) if (balls[i].isHeld) return true
  return false
}

export function slowBalls(): void {
  speed = Math.idiv(speed * 2, 3)
  for (let i = 0; i < ballsFlying; i++) aim(balls[i], slopeOf(balls[i]), speed)
}

/** Sends up new balls from where the first is, until all are flying. */
export function splitBalls(): void {
  for (let i = ballsFlying; i < MOST_BALLS; i++) {
    balls[i].x = balls[0].x
    balls[i].y = balls[0].y
    aimUp(balls[i], i === 1 ? -SPLIT_SLOPE : SPLIT_SLOPE, speed)
  }
  ballsFlying = MOST_BALLS
}

function meetCell(cell: number): void {
  hasBounced = true
  const isBreakable = grid[cell] < Brick.Unbreakable
  if (isBreakable) staleSteps = 0
  const broke = strike(cell)
  if (broke) setSpeed(speed + SPEED_PER_BRICK)
}

/** A ball that the paddle meets in any way leaves from its top, aimed by how far from the middle it was. */
function meetPaddle(ball: Ball): void {
  const halfWidth = paddleWidth * (PIXEL / 2)
  const reach = halfWidth + BALL / 2
  const offset = ball.x + BALL / 2 - (paddleX * PIXEL + halfWidth)
  const isBelow = ball.y >= (PADDLE_Y + PADDLE_HEIGHT) * PIXEL
  if (isBelow || Math.abs(offset) >= reach) return
  let slope = Math.idiv(offset * WIDEST_SLOPE, reach)
  // From the very middle it keeps to the side that it was heading for.
  if (slope === 0) slope = ball.vx < 0 ? -1 : 1
  ball.y = RESTING_Y
  aimUp(ball, slope, speed)
  raise(Event.Paddle)
  if (tool !== Tool.Catch) return
  ball.isHeld = true
  useTool()
}

/** Takes a held ball along with the paddle, which has moved by `slide` pixels. */
function carry(ball: Ball, slide: number, letsGo: boolean): void {
  const rightmost = (paddleX + paddleWidth) * PIXEL - BALL
  ball.x = Math.max(paddleX * PIXEL, Math.min(ball.x + slide * PIXEL, rightmost))
  if (!letsGo) return
  ball.isHeld = false
  raise(Event.Served)
}

/** Puts a ball that was let go back where the paddle held it. */
export function holdAgain(ball: Ball): void {
  ball.isHeld = true
  ball.x = paddleX * PIXEL + ball.heldOffset
  ball.y = RESTING_Y
  ball.vx = ball.heldVx
  // The paddle may have narrowed since.
  carry(ball, 0, false)
}

function bend(ball: Ball): void {
  const change = random(2 * MOST_BEND + 1) - MOST_BEND
  aim(ball, slopeOf(ball) + change, speed)
}

/** Swaps a ball with the last that flies, and stops counting it. */
function loseBall(index: number): void {
  const lost = balls[index]
  lostX = lost.x >> PIXEL_SHIFT
  raise(Event.Dropped)
  ballsFlying--
  balls[index] = balls[ballsFlying]
  balls[ballsFlying] = lost
}

export function stepBalls(slide: number, letsGo: boolean): void {
  if (staleSteps <= STALE_STEPS) staleSteps++
  for (let i = ballsFlying - 1; i >= 0; i--) {
    const ball = balls[i]
    if (ball.isHeld) {
      carry(ball, slide, letsGo)
      continue
    }
    hasBounced = false
    fly(ball, meetCell)
    if (hasBounced && staleSteps > STALE_STEPS) bend(ball)
    if (ball.y > RESTING_Y) meetPaddle(ball)
    if (ball.y >= COURT_BOTTOM * PIXEL) loseBall(i)
  }
}

export function syncSpeed(): void {
  speed = field(speed, 10, FASTEST)
  if (loading) check(speed >= SLOWEST)
}

export function syncStaleness(): void {
  staleSteps = field(staleSteps, 9)
}

export function syncBallCount(): void {
  ballsFlying = field(ballsFlying, 2)
}

function syncBall(ball: Ball): void {
  ball.x = field(ball.x, 16, COURT_WIDTH * PIXEL - BALL)
  ball.y = field(ball.y, 15, COURT_BOTTOM * PIXEL)
  ball.vx = field(ball.vx + VELOCITY_BIAS, 11) - VELOCITY_BIAS
  ball.vy = field(ball.vy + VELOCITY_BIAS, 11) - VELOCITY_BIAS
  ball.isHeld = recordVersion !== OLD_SAVE_VERSION && flag(ball.isHeld)
  if (!loading) return
  check(ball.vy !== 0 && Math.abs(ball.vy) <= FASTEST)
  check(Math.abs(slopeOf(ball)) <= WIDEST_SLOPE)
  check(!isInsideBrick(ball))
}

/** The wall and the paddle must be loaded first. */
export function syncBalls(): void {
  if (ballsFlying === 0) followPaddle()
  for (let i = 0; i < ballsFlying; i++) syncBall(balls[i])
}
