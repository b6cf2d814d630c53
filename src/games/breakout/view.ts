// Draws what moves in the court, and the HUD in the bar above it.
import { Align, barReadout, Colour, fill, paint, rect, stamp, text } from "../../engine/canvas"
import { mark, markApart } from "../../engine/changes"
import { fillIn } from "../../engine/format"
import { hudChanged, isHudDue, isHudHurried } from "../../engine/hud"
import { best, score } from "../../engine/session"
import { Brick } from "../../generated/walls"
import { balls, ballsFlying, isBallHeld, lostX } from "./balls"
import { BURST_HEIGHT, burstFrames, burstY, endBurst, startBurst, stepBurst } from "./burst"
import { CAPSULE_HEIGHT, CAPSULE_WIDTH, capsuleX, capsuleY, NO_CAPSULE } from "./capsules"
import { COURT_BOTTOM, COURT_WIDTH, PIXEL_SHIFT } from "./court"
import * as art from "./game.art"
import { BOLT_WIDTH, boltX, boltY, NO_BOLT } from "./laser"
import { PADDLE_HEIGHT, PADDLE_Y, paddleWidth, paddleX, Tool, tool } from "./paddle"
import { capsuleGift, CLASSIC_LEVEL, level, lives, MOST_LIVES } from "./rules"
import { colourOf, drawScenery, erase, IN_PATTERN, restoreColumn } from "./scenery"
import { forgetHits, hits } from "./strike"
import { CELL_HEIGHT, CELL_WIDTH, grid, xOf, yOf } from "./wall"

enum Slot {
  Lives,
  Score,
  Best,
}

// The art has these pictures in the order of `Capsule` and of `Tool`.
const FIRST_CAPSULE_PICTURE = art.WIDE
const FIRST_TOOL_PICTURE = art.CATCH_PADDLE

/** A ball is drawn a pixel larger than it is, to the left and above, where every brick has a gap. */
const BALL_SIZE = 4
/** A ball that has moved no further than this, across plus down, is sent in one rectangle with its old place. */
const NEAR = 12
/**
 * A frame has time for about this many things beside the paddle: the balls first, and then bricks, the capsule,
 * a burst and the HUD, which wait for a later frame when there is no turn left.
 */
const TURNS = 4
const ALL_TURNS = 99
/** Masks an x to its place in a column. */
const IN_COLUMN = CELL_WIDTH - 1
const PADDLE_TIP = 4
const TOOL_WIDTH = 16
const HINT_X = 48
const HINT_Y = 74
const HINT_WIDTH = 64
const HINT_HEIGHT = 23
const LEVEL_Y = 75

const SCORE_X = 4
const BEST_X = 81
const DIGIT_WIDTH = 6
const LIVES_X = 131
const LIVES_WIDTH = 18

// What is on the canvas, in pixels.
const shownBallX = [0, 0, 0]
const shownBallY = [0, 0, 0]
let shownBallCount = 0
let shownCapsuleX = 0
let shownCapsuleY = NO_CAPSULE
let shownBoltX = 0
let shownBoltY = NO_BOLT
let shownPaddleX = 0
let shownPaddleWidth = 0
let shownTool = Tool.None
/** Whether something has been erased level with the paddle, and may have taken a bite out of it. */
let isPaddleBitten = false
let isHintShown = false
let turnsLeft = 0
let hasCapsuleWaited = false

export function showLostBall(): void {
  // Only from the start of the backdrop's pattern can so wide an area be put back.
  const x = (lostX - BALL_SIZE / 2) & ~IN_PATTERN
  startBurst(art.SPLASH_1, x, COURT_BOTTOM - BURST_HEIGHT, art.BRICK_RED)
}

function drawHits(): void {
  for (const hit of hits) {
    const cell = hit.cell
    const x = xOf(cell)
    const y = yOf(cell)
    // Ending one burst for another takes two turns.
    if (grid[cell] === Brick.None && (burstFrames === 0 || turnsLeft > 2)) {
      if (burstFrames > 0) turnsLeft--
      startBurst(art.SHARDS_1, x, y, colourOf(hit.brick))
      stepBurst(true)
    } else {
      restoreColumn(x, y, CELL_HEIGHT)
      markApart(x, y, x + CELL_WIDTH, y + CELL_HEIGHT)
    }
    turnsLeft--
  }
  forgetHits()
}

/** Mostly the capsule is about to cover its old place, but for the top and its round corners. */
function eraseCapsule(): void {
  const fell = capsuleY - shownCapsuleY
  const coversRest = capsuleX === shownCapsuleX && fell >= 0 && fell < CAPSULE_HEIGHT
  const uncovered = coversRest ? fell + 1 : CAPSULE_HEIGHT
  restoreColumn(shownCapsuleX & ~IN_COLUMN, shownCapsuleY, uncovered)
  mark(shownCapsuleX, shownCapsuleY, CAPSULE_WIDTH, uncovered)
  if (shownCapsuleY > PADDLE_Y - CAPSULE_HEIGHT) isPaddleBitten = true
}

/** Unmarked. */
function eraseBalls(): void {
  for (let i = 0; i < shownBallCount; i++) {
    const y = shownBallY[i]
    erase(shownBallX[i], y, BALL_SIZE, BALL_SIZE)
    if (y > PADDLE_Y - BALL_SIZE) isPaddleBitten = true
  }
}

function markShownBall(index: number): void {
  mark(shownBallX[index], shownBallY[index], BALL_SIZE, BALL_SIZE)
}

function drawBalls(): void {
  const isWaiting = ballsFlying === 0 && lives > 0
  const count = isWaiting ? 1 : ballsFlying
  for (let i = count; i < shownBallCount; i++) markShownBall(i)
  for (let i = 0; i < count; i++) {
    const x = (balls[i].x >> PIXEL_SHIFT) - 1
    const y = (balls[i].y >> PIXEL_SHIFT) - 1
    const oldX = shownBallX[i]
    const oldY = shownBallY[i]
    const left = x < oldX ? x : oldX
    const top = y < oldY ? y : oldY
    const across = x + oldX - 2 * left
    const down = y + oldY - 2 * top
    if (across + down <= NEAR) {
      markApart(left, top, left + across + BALL_SIZE, top + down + BALL_SIZE)
    } else {
      markShownBall(i)
      mark(x, y, BALL_SIZE, BALL_SIZE)
    }
    shownBallX[i] = x
    shownBallY[i] = y
    rect(x + 1, y, BALL_SIZE - 2, BALL_SIZE, Colour.White)
    rect(x, y + 1, BALL_SIZE, BALL_SIZE - 2, Colour.White)
  }
  shownBallCount = count
}

function drawPaddle(): void {
  const left = Math.min(shownPaddleX, paddleX)
  const right = Math.max(shownPaddleX + shownPaddleWidth, paddleX + paddleWidth)
  markApart(left, PADDLE_Y, right, PADDLE_Y + PADDLE_HEIGHT)
  rect(shownPaddleX, PADDLE_Y, shownPaddleWidth, PADDLE_HEIGHT, art.HAZE)
  rect(paddleX + 1, PADDLE_Y, paddleWidth - 2, PADDLE_HEIGHT, art.BRICK_ORANGE)
  rect(paddleX, PADDLE_Y, paddleWidth, PADDLE_HEIGHT - 1, Colour.Gold)
  rect(paddleX + PADDLE_TIP, PADDLE_Y, paddleWidth - 2 * PADDLE_TIP, PADDLE_HEIGHT, art.IRON)
  rect(paddleX + PADDLE_TIP, PADDLE_Y, paddleWidth - 2 * PADDLE_TIP, PADDLE_HEIGHT - 1, art.SILVER)
  if (tool !== Tool.None)
    stamp(FIRST_TOOL_PICTURE + tool - Tool.Catch, paddleX + (paddleWidth - TOOL_WIDTH) / 2, PADDLE_Y)
  shownPaddleX = paddleX
  shownPaddleWidth = paddleWidth
  shownTool = tool
  isPaddleBitten = false
}

function showHint(isShown: boolean): void {
  isHintShown = isShown
  mark(HINT_X, HINT_Y, HINT_WIDTH, HINT_HEIGHT)
  if (!isShown) {
    for (let x = HINT_X; x < HINT_X + HINT_WIDTH; x += CELL_WIDTH) restoreColumn(x, HINT_Y, HINT_HEIGHT)
    return
  }
  const namesLevel = ballsFlying === 0 && level !== CLASSIC_LEVEL
  if (namesLevel) text(fillIn(art.LEVEL, level), COURT_WIDTH / 2, LEVEL_Y, Colour.White, Align.Centre)
}

/** Everything is erased before anything is drawn, since things may cross. */
function drawCourt(isHurried: boolean): void {
  if (burstFrames > 0 && burstY > PADDLE_Y - BURST_HEIGHT) isPaddleBitten = true
  if (hits.length > 0) drawHits()
  eraseBalls()
  if (shownBoltY !== NO_BOLT) erase(shownBoltX, shownBoltY, BOLT_WIDTH, CELL_HEIGHT)

  // The capsule leaves the last turn to the others in every second frame.
  const hasCapsule = capsuleY !== NO_CAPSULE || shownCapsuleY !== NO_CAPSULE
  const movesCapsule = hasCapsule && turnsLeft > (hasCapsuleWaited ? 0 : 1)
  hasCapsuleWaited = !movesCapsule
  if (movesCapsule) {
    turnsLeft--
    if (shownCapsuleY !== NO_CAPSULE) eraseCapsule()
    shownCapsuleX = capsuleX
    shownCapsuleY = capsuleY
  }
  // A pause leaves a clean picture, but the last ball's burst stays in view.
  if (isHurried && lives > 0) endBurst()
  if (burstFrames > 0 && stepBurst(turnsLeft > 0)) turnsLeft--

  const needsHint = ballsFlying === 0 ? lives > 0 : isBallHeld()
  if (needsHint !== isHintShown) showHint(needsHint)
  // Other things move while a ball is held, and erase what they cross.
  if (needsHint) stamp(art.SERVE, 0, 0)
  const hasPaddleChanged = paddleX !== shownPaddleX || paddleWidth !== shownPaddleWidth || tool !== shownTool
  if (hasPaddleChanged || isPaddleBitten) drawPaddle()
  if (movesCapsule && capsuleY !== NO_CAPSULE)
    paint(FIRST_CAPSULE_PICTURE + capsuleGift(), capsuleX, capsuleY)
  // Marked only now, the bolt's old place is sent with its new one.
  if (shownBoltY !== NO_BOLT) mark(shownBoltX, shownBoltY, BOLT_WIDTH, CELL_HEIGHT)
  shownBoltX = boltX
  shownBoltY = boltY
  if (boltY !== NO_BOLT) fill(boltX, boltY, BOLT_WIDTH, CELL_HEIGHT, art.BRICK_YELLOW)
  drawBalls()
}

function drawScreen(): void {
  endBurst()
  drawScenery()
  paint(art.BAR)
  forgetHits()
  shownBallCount = 0
  shownCapsuleY = NO_CAPSULE
  shownBoltY = NO_BOLT
  shownPaddleWidth = 0
  isHintShown = false
}

/** Scores only grow, so the new digits cover the old. */
function drawScore(points: number, x: number): void {
  const digits = "" + points
  barReadout(digits, x, digits.length * DIGIT_WIDTH)
}

function drawHud(): void {
  if (hudChanged(Slot.Lives, lives)) barReadout(art.LIVES + lives, LIVES_X, LIVES_WIDTH, Colour.Gold)
  if (hudChanged(Slot.Score, score)) drawScore(score, SCORE_X)
  if (hudChanged(Slot.Best, best)) drawScore(best, BEST_X)
}

export function draw(all: boolean): void {
  if (all) drawScreen()
  const isHurried = isHudHurried()
  turnsLeft = isHurried ? ALL_TURNS : TURNS - ballsFlying
  // While the ball waits, only the paddle and a burst can move.
  if (ballsFlying > 0 || !isHintShown || paddleX !== shownPaddleX || burstFrames > 0) drawCourt(isHurried)
  if (turnsLeft > 0 && isHudDue(score * (MOST_LIVES + 1) + lives)) drawHud()
}
