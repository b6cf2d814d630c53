// The course of a game: lives, levels, and what a caught capsule does.
import { check, field, loading } from "../../engine/fields"
import { mode } from "../../engine/session"
import { WALL_COUNT } from "../../generated/walls"
import {
  ballsFlying,
  FASTEST,
  followPaddle,
  recallBalls,
  serve,
  setSpeed,
  slowBalls,
  SLOWEST,
  speed,
  splitBalls,
  stepBalls,
  syncBallCount,
  syncBalls,
  syncSpeed,
  syncStaleness,
} from "./balls"
import { Capsule, capsule, capsuleY, NO_CAPSULE, removeCapsule, stepCapsule, syncCapsule } from "./capsules"
import { Event, NO_EVENTS, raise, takeEvents } from "./events"
import { Mode } from "./modes"
import {
  centrePaddle,
  narrowPaddle,
  Push,
  pushPaddle,
  stepWidePaddle,
  syncPaddlePosition,
  syncPaddleWidth,
  widenPaddle,
  wideSteps,
} from "./paddle"
import { bricksLeft, buildWall, syncWall } from "./wall"

export const CLASSIC_LEVEL = 0
const FIRST_ARCADE_LEVEL = 1
const SPEED_PER_LEVEL = 12
const FIRST_LIVES = 3
export const MOST_LIVES = 7

/** Which wall is being played. */
export let level = CLASSIC_LEVEL
/** Counting the ball in play. */
export let lives = 0

function levelSpeed(): number {
  const levelsCleared = Math.max(0, level - FIRST_ARCADE_LEVEL)
  return Math.min(SLOWEST + levelsCleared * SPEED_PER_LEVEL, FASTEST)
}

/** Ends what capsules have done to the paddle and the balls, and puts one ball on the paddle. */
export function awaitServe(): void {
  removeCapsule()
  narrowPaddle()
  recallBalls()
}

export function startLevel(index: number): void {
  level = index
  setSpeed(levelSpeed())
  buildWall(level)
  awaitServe()
}

export function startGame(): void {
  lives = FIRST_LIVES
  centrePaddle()
  startLevel(mode === Mode.Classic ? CLASSIC_LEVEL : FIRST_ARCADE_LEVEL)
}

function applyCapsule(): void {
  raise(Event.Caught)
  if (capsule === Capsule.Wide) widenPaddle()
  else if (capsule === Capsule.Slow) slowBalls()
  else if (capsule === Capsule.Triple) splitBalls()
  else if (capsule === Capsule.Life) lives = Math.min(lives + 1, MOST_LIVES)
}

function stepCapsules(): void {
  if (wideSteps > 0) stepWidePaddle()
  if (capsuleY === NO_CAPSULE) return
  const isCaught = stepCapsule()
  if (isCaught) applyCapsule()
}

function finishLevel(): Event {
  if (mode === Mode.Classic || level === WALL_COUNT - 1) return Event.Won
  startLevel(level + 1)
  return Event.NextLevel
}

function loseLife(): Event {
  lives--
  if (lives === 0) return Event.Lost
  // The next ball gives back half of the speed that this level's bricks have added.
  setSpeed(Math.idiv(speed + levelSpeed(), 2))
  awaitServe()
  return Event.Missed
}

/** One step. Gives the `Event` bits. */
export function stepRules(push: Push, wantsServe: boolean): number {
  pushPaddle(push)
  if (ballsFlying === 0) {
    followPaddle()
    if (!wantsServe) return NO_EVENTS
    serve()
  }
  stepCapsules()
  stepBalls()
  const events = takeEvents()
  if (bricksLeft === 0) return finishLevel()
  if (ballsFlying === 0) return loseLife()
  return events
}

/** The order is that of the released save, so a new field goes last. */
export function syncRules(): void {
  syncWall()
  level = field(level, 6, WALL_COUNT - 1)
  lives = field(lives, 3)
  syncSpeed()
  syncPaddleWidth()
  syncStaleness()
  syncCapsule()
  syncBallCount()
  syncPaddlePosition()
  syncBalls()
  if (!loading) return
  check(lives > 0 && bricksLeft > 0)
  check(mode === (level === CLASSIC_LEVEL ? Mode.Classic : Mode.Arcade))
}
