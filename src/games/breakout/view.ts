// Draws what moves in the court, and the HUD in the bar above it.
import { Align, barCount, barReadout, Colour, fill, paint, rect, stamp, text } from "../../engine/canvas"
import { mark, markMove } from "../../engine/changes"
import { fillIn } from "../../engine/format"
import { hudChanged, isHudDue, isHudHurried } from "../../engine/hud"
import { best, score } from "../../engine/session"
import { MASK_ROWS } from "../../generated/backdrop"
import { Brick } from "../../generated/walls"
import { balls, ballsFlying, isBallHeld, lostX } from "./balls"
import { BURST_HEIGHT, burstFrames, endBurst, startBurst, stepBurst } from "./burst"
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
/** Masks an x to its place in a column. */
const IN_COLUMN = CELL_WIDTH - 1
const PADDLE_TIP = 4
const TOOL_WIDTH = 16
const HINT_X = 48
const HINT_Y = 74
const HINT_WIDTH = 64
const HINT_HEIGHT = 3 * MASK_ROWS
const LEVEL_Y = 75

const SCORE_X = 4
const BEST_X = 81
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
let isHintShown = false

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
    const bursts = grid[cell] === Brick.None && burstFrames === 0
    if (bursts) {
      startBurst(art.SHARDS_1, x, y, colourOf(hit.brick))
      stepBurst()
    } else {
      restoreColumn(x, y, CELL_HEIGHT)
      mark(x, y, CELL_WIDTH, CELL_HEIGHT)
    }
  }
  forgetHits()
}

/** Unmarked. Everything is erased before anything is drawn, since things may cross. */
function eraseMovers(): void {
  for (let i = 0; i < shownBallCount; i++) erase(shownBallX[i], shownBallY[i], BALL_SIZE, BALL_SIZE)
  if (shownBoltY !== NO_BOLT) erase(shownBoltX, shownBoltY, BOLT_WIDTH, CELL_HEIGHT)
  if (shownCapsuleY !== NO_CAPSULE) restoreColumn(shownCapsuleX & ~IN_COLUMN, shownCapsuleY, CAPSULE_HEIGHT)
  rect(shownPaddleX, PADDLE_Y, shownPaddleWidth, PADDLE_HEIGHT, art.HAZE)
}

function drawBalls(): void {
  const isWaiting = ballsFlying === 0 && lives > 0
  const count = isWaiting ? 1 : ballsFlying
  for (let i = count; i < shownBallCount; i++) mark(shownBallX[i], shownBallY[i], BALL_SIZE, BALL_SIZE)
  for (let i = 0; i < count; i++) {
    const ball = balls[i]
    const x = (ball.x >> PIXEL_SHIFT) - 1
    const y = (ball.y >> PIXEL_SHIFT) - 1
    rect(x + 1, y, BALL_SIZE - 2, BALL_SIZE, Colour.White)
    rect(x, y + 1, BALL_SIZE, BALL_SIZE - 2, Colour.White)
    markMove(shownBallX[i], shownBallY[i], x, y, BALL_SIZE, BALL_SIZE)
    shownBallX[i] = x
    shownBallY[i] = y
  }
  shownBallCount = count
}

function drawPaddle(): void {
  rect(paddleX + 1, PADDLE_Y, paddleWidth - 2, PADDLE_HEIGHT, art.BRICK_ORANGE)
  rect(paddleX, PADDLE_Y, paddleWidth, PADDLE_HEIGHT - 1, Colour.Gold)
  rect(paddleX + PADDLE_TIP, PADDLE_Y, paddleWidth - 2 * PADDLE_TIP, PADDLE_HEIGHT, art.IRON)
  rect(paddleX + PADDLE_TIP, PADDLE_Y, paddleWidth - 2 * PADDLE_TIP, PADDLE_HEIGHT - 1, art.SILVER)
  if (tool !== Tool.None)
    stamp(FIRST_TOOL_PICTURE + tool - Tool.Catch, paddleX + (paddleWidth - TOOL_WIDTH) / 2, PADDLE_Y)
  if (paddleX === shownPaddleX && paddleWidth === shownPaddleWidth && tool === shownTool) return
  markMove(shownPaddleX, PADDLE_Y, paddleX, PADDLE_Y, Math.max(paddleWidth, shownPaddleWidth), PADDLE_HEIGHT)
  shownPaddleX = paddleX
  shownPaddleWidth = paddleWidth
  shownTool = tool
}

function drawCapsule(): void {
  if (shownCapsuleY !== NO_CAPSULE) mark(shownCapsuleX, shownCapsuleY, CAPSULE_WIDTH, CAPSULE_HEIGHT)
  if (capsuleY !== NO_CAPSULE) paint(FIRST_CAPSULE_PICTURE + capsuleGift(), capsuleX, capsuleY)
  shownCapsuleX = capsuleX
  shownCapsuleY = capsuleY
}

function drawBolt(): void {
  if (shownBoltY !== NO_BOLT) mark(shownBoltX, shownBoltY, BOLT_WIDTH, CELL_HEIGHT)
  if (boltY !== NO_BOLT) fill(boltX, boltY, BOLT_WIDTH, CELL_HEIGHT, art.BRICK_YELLOW)
  shownBoltX = boltX
  shownBoltY = boltY
}

function eraseHint(): void {
  for (let x = HINT_X; x < HINT_X + HINT_WIDTH; x += CELL_WIDTH) {
    for (let y = HINT_Y; y < HINT_Y + HINT_HEIGHT; y += MASK_ROWS) erase(x, y, CELL_WIDTH, MASK_ROWS)
  }
}

function showHint(isShown: boolean): void {
  isHintShown = isShown
  mark(HINT_X, HINT_Y, HINT_WIDTH, HINT_HEIGHT)
  if (!isShown) return eraseHint()
  const namesLevel = ballsFlying === 0 && level !== CLASSIC_LEVEL
  if (namesLevel) text(fillIn(art.LEVEL, level), COURT_WIDTH / 2, LEVEL_Y, Colour.White, Align.Centre)
}

function drawCourt(): void {
  eraseMovers()
  if (hits.length > 0) drawHits()
  else if (burstFrames > 0) stepBurst()
  // A pause leaves a clean picture, but the last ball's burst stays in view.
  if (isHudHurried() && lives > 0) endBurst()
  const needsHint = ballsFlying === 0 ? lives > 0 : isBallHeld()
  if (needsHint !== isHintShown) showHint(needsHint)
  // Other things move while a ball is held, and erase what they cross.
  if (needsHint) stamp(art.SERVE, 0, 0)
  drawPaddle()
  drawCapsule()
  drawBolt()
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

function drawHud(): void {
  if (hudChanged(Slot.Lives, lives)) barReadout(art.LIVES + lives, LIVES_X, LIVES_WIDTH, Colour.Gold)
  barCount(Slot.Score, score, SCORE_X)
  barCount(Slot.Best, best, BEST_X)
}

export function draw(all: boolean): void {
  if (all) drawScreen()
  // The points for a brick follow it by a frame.
  const showsPoints = hits.length === 0 || isHudHurried()
  // While the ball waits, only the paddle and a burst can move.
  if (ballsFlying > 0 || !isHintShown || paddleX !== shownPaddleX || burstFrames > 0) drawCourt()
  if (showsPoints && isHudDue(score * (MOST_LIVES + 1) + lives)) drawHud()
}
