// Paddle, lives, levels and capsules.
import { check, field, loading } from "../../engine/fields"
import { random } from "../../engine/random"
import { mode, score, setScore } from "../../engine/session"
import { WALL_COUNT } from "../../generated/walls"
import { aim, Ball, BALL, BALL_PIXELS, fly, isInsideBrick, slopeOf, WIDEST_SLOPE } from "./ball"
import { Brick, bricksLeft, buildWall, damage, grid, syncWall } from "./wall"

export enum Mode {
  Classic,
  Arcade,
}

enum Capsule {
  Wide,
  Slow,
  Triple,
  Life,
}

/** What a step brought, as bits, the more notable the higher. */
export enum Event {
  Wall = 1,
  Clang = 2,
  Paddle = 4,
  Brick = 8,
  Served = 16,
  Caught = 32,
  Missed = 64,
  NextLevel = 128,
  Won = 256,
  Lost = 512,
}

// In pixels.
const FIELD_WIDTH = 160
const FIELD_BOTTOM = 120
export const PADDLE_Y = 113
export const PADDLE_HEIGHT = 3
const NARROW = 24
const WIDE = 36
export const CAPSULE_WIDTH = 11
export const CAPSULE_HEIGHT = 7

/** 50 and 110 pixels a second. */
const SLOWEST = 256
export const FASTEST = 563
const RESTING_Y = (PADDLE_Y << 8) - BALL
const WIDE_STEPS = 1000
const MOST_LIVES = 7
/** Once no brick has been hit for this long, every bounce bends a little, so that no path repeats for ever. */
const STALE_STEPS = 300

/** The wall: 0 is Classic's. */
export let level = 0
/** Counting the ball in play. */
export let lives = 0
export let speed = 0
export let paddleX = 0
export let paddleWidth = 0
/** The first `flying` of them are in the air. With none, the first waits on the paddle. */
export const balls: Ball[] = []
for (let i = 0; i < 3; i++) balls.push({ x: 0, y: 0, vx: 0, vy: 0 })
export let flying = 0
/** `capsuleY` is 0 while none falls. */
export let capsule = Capsule.Wide
export let capsuleX = 0
export let capsuleY = 0
/** Cells whose bricks have changed. The view empties it. */
export const changedCells: number[] = []

let events = 0
export let heldSteps = 0
let wideSteps = 0
let staleSteps = 0
let bounced = false

function levelSpeed(): number {
  return Math.min(SLOWEST + Math.max(0, level - 1) * 12, FASTEST)
}

function setPaddle(x: number, width: number): void {
  paddleWidth = width
  paddleX = Math.max(0, Math.min(x, FIELD_WIDTH - width))
  if (flying) return
  balls[0].x = (paddleX + ((width - BALL_PIXELS) >> 1)) << 8
  balls[0].y = RESTING_Y
}

function resizePaddle(width: number): void {
  setPaddle(paddleX + (paddleWidth - width) / 2, width)
}

/** Puts a ball on the paddle. */
export function awaitServe(): void {
  flying = capsuleY = wideSteps = staleSteps = 0
  resizePaddle(NARROW)
}

export function startLevel(index: number): void {
  level = index
  speed = levelSpeed()
  buildWall(level)
  awaitServe()
}

export function startGame(): void {
  lives = 3
  setPaddle((FIELD_WIDTH - NARROW) / 2, NARROW)
  startLevel(mode)
}

function serve(): void {
  flying = 1
  balls[0].vy = -1
  // Between a third and the whole of the vertical speed, after rounding too.
  aim(balls[0], (23 + random(42)) * (random(2) * 2 - 1), speed)
  events |= Event.Served
}

function hit(cell: number): void {
  bounced = true
  if (grid[cell] >= Brick.Unbreakable) {
    events |= grid[cell] === Brick.Edge ? Event.Wall : Event.Clang
    return
  }
  staleSteps = 0
  changedCells.push(cell)
  const points = damage(cell)
  events |= points ? Event.Brick : Event.Clang
  if (!points) return
  setScore(score + points)
  speed = Math.min(speed + 4, FASTEST)
  if (mode === Mode.Arcade && !capsuleY && !random(5)) {
    // An extra life is the rarest.
    capsule = hex`00 00 00 01 01 02 02 02 03`[random(9)]
    capsuleX = (cell & 15) * 16 + 2
    capsuleY = (cell >> 4) * 4
  }
}

/** A ball that the paddle meets in any way leaves from its top, aimed by how far from the middle it was. */
function meetPaddle(ball: Ball): void {
  const reach = (paddleWidth + BALL_PIXELS) << 7
  const offset = ball.x + BALL / 2 - (paddleX << 8) - (paddleWidth << 7)
  if (Math.abs(offset) >= reach || ball.y >= (PADDLE_Y + PADDLE_HEIGHT) << 8) return
  ball.y = RESTING_Y
  ball.vy = -1
  aim(ball, Math.idiv(offset * WIDEST_SLOPE, reach) || ball.vx >> 31, speed)
  events |= Event.Paddle
}

function catchCapsule(): void {
  events |= Event.Caught
  capsuleY = 0
  if (capsule === Capsule.Wide) {
    wideSteps = WIDE_STEPS
    resizePaddle(WIDE)
  } else if (capsule === Capsule.Slow) {
    speed = Math.max(SLOWEST, (speed * 2) / 3) | 0
    for (let i = 0; i < flying; i++) aim(balls[i], slopeOf(balls[i]), speed)
  } else if (capsule === Capsule.Triple)
    for (; flying < 3; flying++) {
      const ball = Object.assign(balls[flying], balls[0])
      ball.vy = -1
      aim(ball, flying === 1 ? -48 : 48, speed)
    }
  else if (lives < MOST_LIVES) lives++
}

function stepCapsule(): void {
  if (++capsuleY >= FIELD_BOTTOM) capsuleY = 0
  else if (capsuleY > PADDLE_Y - CAPSULE_HEIGHT)
    if (
      capsuleY < PADDLE_Y + PADDLE_HEIGHT &&
      capsuleX < paddleX + paddleWidth &&
      capsuleX + CAPSULE_WIDTH > paddleX
    )
      catchCapsule()
}

function stepBalls(): void {
  for (let i = flying - 1; i >= 0; i--) {
    const ball = balls[i]
    fly(ball, hit)
    if (bounced) {
      bounced = false
      if (staleSteps > STALE_STEPS) aim(ball, slopeOf(ball) + random(33) - 16, speed)
    }
    if (ball.y > RESTING_Y) {
      meetPaddle(ball)
      if (ball.y >= FIELD_BOTTOM << 8) {
        balls[i] = balls[--flying]
        balls[flying] = ball
      }
    }
  }
}

/** One step. `way` is -1, 0 or 1 for the paddle. Gives the `Event` bits. */
export function stepRules(way: number, wantsServe: number): number {
  events = 0
  if (way) {
    // A tap moves it finely, and holding speeds it up to 200 pixels a second.
    if (heldSteps * way < 0) heldSteps = 0
    setPaddle(paddleX + way * hex`01 01 01 02 02 03 03 04`[heldSteps * way], paddleWidth)
    if (heldSteps * way < 7) heldSteps += way
  } else heldSteps = 0
  if (!flying) {
    if (!wantsServe) return 0
    serve()
  }

  if (staleSteps <= STALE_STEPS) staleSteps++
  if (wideSteps) if (!--wideSteps) resizePaddle(NARROW)
  if (capsuleY) stepCapsule()
  stepBalls()
  if (!bricksLeft) {
    if (mode === Mode.Classic || level === WALL_COUNT - 1) return Event.Won
    startLevel(level + 1)
    return Event.NextLevel
  }
  if (flying) return events
  if (!--lives) return Event.Lost
  speed = (speed + levelSpeed()) >> 1
  awaitServe()
  return Event.Missed
}

/** Speeds are saved with this added, to make them positive. */
const SPEED_BIAS = 1024

export function syncRules(): void {
  syncWall()
  level = field(level, 6, WALL_COUNT - 1)
  lives = field(lives, 3)
  speed = field(speed, 10, FASTEST)
  wideSteps = field(wideSteps, 10, WIDE_STEPS)
  staleSteps = field(staleSteps, 9)
  capsule = field(capsule, 2)
  capsuleX = field(capsuleX >> 4, 4, 9) * 16 + 2
  capsuleY = field(capsuleY, 7, FIELD_BOTTOM)
  flying = field(flying, 2)
  setPaddle(field(paddleX, 8, FIELD_WIDTH - NARROW), wideSteps ? WIDE : NARROW)
  for (let i = 0; i < flying; i++) {
    const ball = balls[i]
    ball.x = field(ball.x, 16, (FIELD_WIDTH << 8) - BALL)
    ball.y = field(ball.y, 15, FIELD_BOTTOM << 8)
    ball.vx = field(ball.vx + SPEED_BIAS, 11) - SPEED_BIAS
    ball.vy = field(ball.vy + SPEED_BIAS, 11) - SPEED_BIAS
    if (loading)
      check(
        ball.vy &&
          Math.abs(ball.vy) <= FASTEST &&
          Math.abs(slopeOf(ball)) <= WIDEST_SLOPE &&
          !isInsideBrick(ball),
      )
  }
  if (loading) check(lives && bricksLeft && speed >= SLOWEST && +!!level === mode)
}
