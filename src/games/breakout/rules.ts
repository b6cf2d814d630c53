// The course of a game: lives, levels, and what a caught capsule does.
import { check, field, loading, recordVersion } from "../../engine/fields"
import { mode, score, setScore } from "../../engine/session"
import {
  ballsFlying,
  FIRST_SPEED,
  followPaddle,
  MOST_BALLS,
  recallBalls,
  serve,
  setSpeed,
  slowBalls,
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
import { boltY, fire, NO_BOLT, removeBolt, stepBolt, syncBolt } from "./laser"
import { Mode } from "./modes"
import {
  centrePaddle,
  fitTool,
  narrowPaddle,
  paddleX,
  Push,
  pushPaddle,
  stepWidePaddle,
  syncPaddlePosition,
  syncPaddleWidth,
  syncTool,
  Tool,
  tool,
  widenPaddle,
  wideSteps,
} from "./paddle"
import { OLD_SAVE_VERSION } from "./version"
import { bricksLeft, buildWall, syncWall, FIRST_OWN_WALL, WALL_COUNT } from "./wall"

export const CLASSIC_LEVEL = 0
export const FIRST_ARCADE_LEVEL = 1
const SPEED_PER_LEVEL = 7
/** 90 pixels a second, which leaves the bricks something to add. */
const FASTEST_START = 460
const BONUS_POINTS = 25
const FIRST_LIVES = 3
export const MOST_LIVES = 7

/** Where a game of Arcade began, and begins again at a restart. */
export let firstLevel = FIRST_ARCADE_LEVEL
/** Which wall is being played. A save holds its bricks, so it may be one that this build lacks. */
export let level = CLASSIC_LEVEL
/** Counting the ball in play. */
export let lives = 0

/** A user's own walls are open from the start, so they begin slowly again. */
function levelSpeed(): number {
  const first = level < FIRST_OWN_WALL ? FIRST_ARCADE_LEVEL : FIRST_OWN_WALL
  const levelsCleared = Math.max(0, level - first)
  return Math.min(FIRST_SPEED + levelsCleared * SPEED_PER_LEVEL, FASTEST_START)
}

/** Ends what capsules have done to the paddle and the balls, and puts one ball on the paddle. */
function awaitServe(): void {
  removeCapsule()
  removeBolt()
  fitTool(Tool.None)
  narrowPaddle()
  recallBalls()
}

export function startLevel(index: number): void {
  level = index
  setSpeed(levelSpeed())
  buildWall(level)
  awaitServe()
}

export function setFirstLevel(index: number): void {
  firstLevel = index
}

export function startGame(): void {
  // The wall at which a saved game began may have left the build.
  if (firstLevel >= WALL_COUNT) firstLevel = FIRST_ARCADE_LEVEL
  lives = FIRST_LIVES
  centrePaddle()
  startLevel(mode === Mode.Classic ? CLASSIC_LEVEL : firstLevel)
}

function hasUse(): boolean {
  if (capsule === Capsule.Wide) return wideSteps === 0
  if (capsule === Capsule.Slow) return speed >= FIRST_SPEED
  if (capsule === Capsule.Triple) return ballsFlying < MOST_BALLS
  if (capsule === Capsule.Life) return lives < MOST_LIVES
  return tool !== (capsule === Capsule.Catch ? Tool.Catch : Tool.Laser)
}

/** What the falling capsule would give now, which is also what it looks like. */
export function capsuleGift(): Capsule {
  return hasUse() ? capsule : Capsule.Bonus
}

function applyCapsule(): void {
  const gift = capsuleGift()
  raise(gift === Capsule.Bonus ? Event.Bonus : Event.Caught)
  if (gift === Capsule.Bonus) setScore(score + BONUS_POINTS)
  else if (gift === Capsule.Wide) widenPaddle()
  else if (gift === Capsule.Slow) slowBalls()
  else if (gift === Capsule.Triple) splitBalls()
  else if (gift === Capsule.Life) lives++
  else fitTool(gift === Capsule.Catch ? Tool.Catch : Tool.Laser)
}

function finishLevel(): Event {
  if (mode === Mode.Classic || level >= WALL_COUNT - 1) return Event.Won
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

/** One step. `wantsServe` also lets held balls go, and fires the laser. Gives the `Event` bits. */
export function stepRules(push: Push, wantsServe: boolean): number {
  const oldPaddleX = paddleX
  pushPaddle(push)
  if (ballsFlying === 0) {
    followPaddle()
    if (!wantsServe) return NO_EVENTS
    serve()
  }
  if (wantsServe && tool === Tool.Laser && boltY === NO_BOLT) fire()
  if (boltY !== NO_BOLT) stepBolt()
  if (wideSteps > 0) stepWidePaddle()
  const isCaught = capsuleY !== NO_CAPSULE && stepCapsule()
  if (isCaught) applyCapsule()
  stepBalls(paddleX - oldPaddleX, wantsServe)
  const events = takeEvents()
  if (bricksLeft === 0) return finishLevel()
  if (ballsFlying === 0) return loseLife()
  return events
}

export function syncRules(): void {
  const isOld = recordVersion === OLD_SAVE_VERSION
  syncWall()
  level = field(level, isOld ? 6 : 7)
  lives = field(lives, 3)
  syncSpeed()
  syncPaddleWidth()
  syncStaleness()
  syncCapsule()
  syncBallCount()
  syncPaddlePosition()
  syncBalls()
  if (isOld) {
    firstLevel = FIRST_ARCADE_LEVEL
    fitTool(Tool.None)
    removeBolt()
  } else {
    firstLevel = field(firstLevel - FIRST_ARCADE_LEVEL, 7) + FIRST_ARCADE_LEVEL
    syncTool()
    syncBolt()
  }
  if (!loading) return
  check(lives > 0 && bricksLeft > 0)
  check(mode === (level === CLASSIC_LEVEL ? Mode.Classic : Mode.Arcade))
}
