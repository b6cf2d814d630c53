// Draws the court, and the HUD in the bar above it.
import { Align, barReadout, clear, Colour, fill, paint, rect, stamp, text } from "../../engine/canvas"
import { mark, markApart } from "../../engine/changes"
import { hudChanged, isHudDue } from "../../engine/hud"
import { keepListening } from "../../engine/input"
import { best, score } from "../../engine/session"
import { Brick, COLUMNS, ROWS } from "../../generated/walls"
import { balls, ballsFlying } from "./balls"
import { capsule, CAPSULE_HEIGHT, CAPSULE_WIDTH, capsuleX, capsuleY, NO_CAPSULE } from "./capsules"
import { COURT_WIDTH, PIXEL_SHIFT } from "./court"
import { BALL_PIXELS } from "./flight"
import * as art from "./game.art"
import { PADDLE_HEIGHT, PADDLE_Y, paddleWidth, paddleX } from "./paddle"
import { CLASSIC_LEVEL, level, lives, MOST_LIVES } from "./rules"
import { changedCells, forgetChangedCells } from "./strike"
import { CELL_HEIGHT, CELL_WIDTH, FIRST_ROW, grid, STRIDE, xOf, yOf } from "./wall"

enum Slot {
  Lives,
  Score,
  Best,
}

const BRICK_WIDTH = CELL_WIDTH - 1
const BRICK_HEIGHT = CELL_HEIGHT - 1
/** By `Brick`. The bricks after these have pictures. */
const BRICK_COLOURS = [
  Colour.Night,
  art.BRICK_CYAN,
  art.BRICK_GREEN,
  art.BRICK_YELLOW,
  art.BRICK_ORANGE,
  art.BRICK_RED,
  art.BRICK_VIOLET,
]
const PLAIN_BRICKS = Brick.Tough1
// The art has these pictures in the order of `Brick` and of `Capsule`.
const FIRST_BRICK_PICTURE = art.TOUGH_1
const FIRST_CAPSULE_PICTURE = art.WIDE

const PADDLE_TIP = 4
/** A ball mostly moves no further than this in a frame, so one mark with this margin covers where it was. */
const BALL_MARGIN = 2
const HINT_Y = 75
const HINT_WIDTH = 60
const HINT_HEIGHT = 22

const SCORE_X = 4
const BEST_X = 81
const SCORE_WIDTH = 32
const LIVES_X = 131
const LIVES_WIDTH = 18

// What is on the canvas, in pixels.
const shownBallX = [0, 0, 0]
const shownBallY = [0, 0, 0]
let shownBallCount = 0
let shownCapsuleX = 0
let shownCapsuleY = NO_CAPSULE
let shownPaddleX = 0
let shownPaddleWidth = 0
let isHintShown = false

/** The caller marks it. */
function drawBrick(brick: Brick, x: number, y: number): void {
  if (brick < PLAIN_BRICKS) rect(x, y, BRICK_WIDTH, BRICK_HEIGHT, BRICK_COLOURS[brick])
  else stamp(FIRST_BRICK_PICTURE + brick - PLAIN_BRICKS, x, y)
}

function drawChangedBricks(): void {
  for (const cell of changedCells) {
    const x = xOf(cell)
    const y = yOf(cell)
    drawBrick(grid[cell], x, y)
    markApart(x, y, x + BRICK_WIDTH, y + BRICK_HEIGHT)
  }
  forgetChangedCells()
}

/** A capsule falls over the bricks of its column, so what it uncovers is drawn again. */
function eraseCapsule(): void {
  const fell = capsuleY - shownCapsuleY
  const coversRest = capsuleX === shownCapsuleX && fell > 0 && fell < CAPSULE_HEIGHT
  const uncovered = coversRest ? fell : CAPSULE_HEIGHT
  fill(shownCapsuleX, shownCapsuleY, CAPSULE_WIDTH, uncovered, Colour.Night)
  const column = Math.idiv(shownCapsuleX, CELL_WIDTH)
  const bottom = shownCapsuleY + uncovered
  for (let row = Math.idiv(shownCapsuleY, CELL_HEIGHT); row * CELL_HEIGHT < bottom; row++) {
    const brick = grid[row * STRIDE + column]
    if (brick !== Brick.None) drawBrick(brick, column * CELL_WIDTH, row * CELL_HEIGHT)
  }
}

/** Unmarked. The result is whether one of them was level with the paddle, and may have taken a bite out of it. */
function eraseBalls(): boolean {
  let wasByPaddle = false
  for (let i = 0; i < shownBallCount; i++) {
    const y = shownBallY[i]
    rect(shownBallX[i], y, BALL_PIXELS, BALL_PIXELS, Colour.Night)
    if (y > PADDLE_Y - BALL_PIXELS) wasByPaddle = true
  }
  return wasByPaddle
}

function markShownBall(index: number): void {
  mark(shownBallX[index], shownBallY[index], BALL_PIXELS, BALL_PIXELS)
}

function drawBalls(): void {
  const isWaiting = ballsFlying === 0 && lives > 0
  const count = isWaiting ? 1 : ballsFlying
  for (let i = count; i < shownBallCount; i++) markShownBall(i)
  for (let i = 0; i < count; i++) {
    const x = balls[i].x >> PIXEL_SHIFT
    const y = balls[i].y >> PIXEL_SHIFT
    const dx = x - shownBallX[i]
    const dy = y - shownBallY[i]
    const hasJumped = dx < -BALL_MARGIN || dx > BALL_MARGIN || dy < -BALL_MARGIN || dy > BALL_MARGIN
    if (hasJumped) markShownBall(i)
    shownBallX[i] = x
    shownBallY[i] = y
    rect(x, y, BALL_PIXELS, BALL_PIXELS, Colour.White)
    const reach = BALL_PIXELS + BALL_MARGIN
    markApart(x - BALL_MARGIN, y - BALL_MARGIN, x + reach, y + reach)
  }
  shownBallCount = count
}

function drawPaddle(): void {
  const left = Math.min(shownPaddleX, paddleX)
  const right = Math.max(shownPaddleX + shownPaddleWidth, paddleX + paddleWidth)
  markApart(left, PADDLE_Y, right, PADDLE_Y + PADDLE_HEIGHT)
  rect(shownPaddleX, PADDLE_Y, shownPaddleWidth, PADDLE_HEIGHT, Colour.Night)
  rect(paddleX, PADDLE_Y, paddleWidth, PADDLE_HEIGHT, Colour.Gold)
  rect(paddleX + PADDLE_TIP, PADDLE_Y, paddleWidth - 2 * PADDLE_TIP, PADDLE_HEIGHT, art.SILVER)
  shownPaddleX = paddleX
  shownPaddleWidth = paddleWidth
}

function showHint(isShown: boolean): void {
  isHintShown = isShown
  fill((COURT_WIDTH - HINT_WIDTH) / 2, HINT_Y, HINT_WIDTH, HINT_HEIGHT, Colour.Night)
  if (!isShown || lives === 0) return
  if (level !== CLASSIC_LEVEL) text(art.LEVEL + level, COURT_WIDTH / 2, HINT_Y, Colour.White, Align.Centre)
  paint(art.SERVE)
}

/** Everything is erased before anything is drawn, since balls and the capsule may cross. */
function drawCourt(): void {
  const wasBallByPaddle = eraseBalls()
  const wasCapsuleByPaddle = shownCapsuleY > PADDLE_Y - CAPSULE_HEIGHT
  if (shownCapsuleY !== NO_CAPSULE) eraseCapsule()

  const needsHint = ballsFlying === 0
  if (needsHint !== isHintShown) showHint(needsHint)
  if (changedCells.length > 0) drawChangedBricks()
  const hasPaddleChanged = paddleX !== shownPaddleX || paddleWidth !== shownPaddleWidth
  if (hasPaddleChanged || wasBallByPaddle || wasCapsuleByPaddle) drawPaddle()
  shownCapsuleX = capsuleX
  shownCapsuleY = capsuleY
  if (capsuleY !== NO_CAPSULE) paint(FIRST_CAPSULE_PICTURE + capsule, capsuleX, capsuleY)
  drawBalls()
}

function drawWall(): void {
  for (let row = FIRST_ROW; row < FIRST_ROW + ROWS; row++) {
    for (let column = 0; column < COLUMNS; column++) {
      const brick = grid[row * STRIDE + column]
      if (brick !== Brick.None) drawBrick(brick, column * CELL_WIDTH, row * CELL_HEIGHT)
    }
    keepListening()
  }
  forgetChangedCells()
}

function drawScreen(): void {
  clear(art.PALETTE)
  paint(art.BAR)
  drawWall()
  shownBallCount = 0
  shownCapsuleY = NO_CAPSULE
  shownPaddleWidth = 0
  isHintShown = false
}

function drawHud(): void {
  if (hudChanged(Slot.Lives, lives)) barReadout(art.LIVES + lives, LIVES_X, LIVES_WIDTH, Colour.Gold)
  if (hudChanged(Slot.Score, score)) barReadout(score, SCORE_X, SCORE_WIDTH)
  if (hudChanged(Slot.Best, best)) barReadout(best, BEST_X, SCORE_WIDTH)
}

export function draw(all: boolean): void {
  if (all) drawScreen()
  // While the ball waits, only the paddle can move.
  if (ballsFlying > 0 || !isHintShown || paddleX !== shownPaddleX) drawCourt()
  if (isHudDue(score * (MOST_LIVES + 1) + lives)) drawHud()
}
