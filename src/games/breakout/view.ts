import { Align, barReadout, clear, Colour, fill, paint, rect, stamp, text } from "../../engine/canvas"
import { mark, markApart } from "../../engine/changes"
import { hudChanged, isHudDue } from "../../engine/hud"
import { keepListening } from "../../engine/input"
import { best, score } from "../../engine/session"
import * as art from "./game.art"
import { BALL_PIXELS } from "./ball"
import {
  balls,
  capsule,
  CAPSULE_HEIGHT,
  CAPSULE_WIDTH,
  capsuleX,
  capsuleY,
  changedCells,
  flying,
  level,
  lives,
  PADDLE_HEIGHT,
  PADDLE_Y,
  paddleWidth,
  paddleX,
} from "./rules"
import { Brick, COLUMNS, FIRST_ROW, grid, ROWS, STRIDE } from "./wall"

// What is on the canvas. A ball's place is x + 256 y, in pixels.
const shownBalls = [0, 0, 0]
let shownCount = 0
let shownCapsuleX = 0
let shownCapsuleY = 0
let shownPaddleX = 0
let shownPaddleWidth = 0
let shownHint = false

/** Draws a cell that holds a brick. The caller marks it. */
function drawBrick(cell: number): void {
  const brick = grid[cell]
  const x = (cell & 15) << 4
  const y = (cell >> 4) << 2
  if (brick < Brick.Tough) rect(x, y, 15, 3, hex`00 08 07 09 06 05 0a`[brick])
  else stamp(art.TOUGH_1 + brick - Brick.Tough, x, y)
}

function drawChangedBricks(): void {
  for (let i = 0; i < changedCells.length; i++) {
    const cell = changedCells[i]
    drawBrick(cell)
    const x = (cell & 15) << 4
    const y = (cell >> 4) << 2
    markApart(x, y, x + 15, y + 3)
  }
  changedCells.insert(0, -changedCells.length)
}

/** A capsule falls over the bricks of its column, so what it uncovers is drawn again. */
function eraseCapsule(): void {
  const fell = capsuleY - shownCapsuleY
  const uncovered = capsuleX === shownCapsuleX && fell > 0 && fell < CAPSULE_HEIGHT ? fell : CAPSULE_HEIGHT
  fill(shownCapsuleX, shownCapsuleY, CAPSULE_WIDTH, uncovered, Colour.Night)
  for (let row = shownCapsuleY >> 2; row << 2 < shownCapsuleY + uncovered; row++) {
    const cell = row * STRIDE + (shownCapsuleX >> 4)
    if (grid[cell]) drawBrick(cell)
  }
}

function drawPaddle(): void {
  const right = Math.max(shownPaddleX + shownPaddleWidth, paddleX + paddleWidth)
  markApart(Math.min(shownPaddleX, paddleX), PADDLE_Y, right, PADDLE_Y + PADDLE_HEIGHT)
  rect(shownPaddleX, PADDLE_Y, shownPaddleWidth, PADDLE_HEIGHT, Colour.Night)
  shownPaddleX = paddleX
  shownPaddleWidth = paddleWidth
  rect(paddleX, PADDLE_Y, paddleWidth, PADDLE_HEIGHT, Colour.Gold)
  rect(paddleX + 4, PADDLE_Y, paddleWidth - 8, PADDLE_HEIGHT, art.SILVER)
}

function drawHint(): void {
  shownHint = !flying
  fill(50, 75, 60, 22, Colour.Night)
  if (flying || !lives) return
  if (level) text(art.LEVEL + level, 80, 75, Colour.White, Align.Centre)
  paint(art.SERVE)
}

/** Everything is erased before anything is drawn, since balls and the capsule may cross. */
function drawField(): void {
  const size = BALL_PIXELS
  let nearPaddle = shownCapsuleY > PADDLE_Y - CAPSULE_HEIGHT
  for (let i = 0; i < shownCount; i++) {
    const y = shownBalls[i] >> 8
    rect(shownBalls[i] & 255, y, size, size, Colour.Night)
    if (y > PADDLE_Y - size) nearPaddle = true
  }
  if (shownCapsuleY) eraseCapsule()
  if (shownHint === !!flying) drawHint()
  if (changedCells.length) drawChangedBricks()
  if ((paddleX ^ shownPaddleX) | (paddleWidth ^ shownPaddleWidth) | +nearPaddle) drawPaddle()
  shownCapsuleX = capsuleX
  shownCapsuleY = capsuleY
  if (capsuleY) paint(art.WIDE + capsule, capsuleX, capsuleY)

  const count = flying || +(lives > 0)
  for (let i = count; i < shownCount; i++) mark(shownBalls[i] & 255, shownBalls[i] >> 8, size, size)
  for (let i = 0; i < count; i++) {
    const x = balls[i].x >> 8
    const y = balls[i].y >> 8
    const place = x | (y << 8)
    const old = shownBalls[i]
    shownBalls[i] = place
    rect(x, y, size, size, Colour.White)
    // Mostly a ball has moved 2 pixels or less each way, and one mark round it covers where it was.
    if (((place - old + 0x202) | (old - place + 0x202)) & ~0x707) mark(old & 255, old >> 8, size, size)
    markApart(x - 2, y - 2, x + (size + 2), y + (size + 2))
  }
  shownCount = count
}

function drawScreen(): void {
  clear(art.PALETTE)
  paint(art.BAR)
  for (let y = FIRST_ROW; y < FIRST_ROW + ROWS; y++) {
    for (let cell = y * STRIDE; cell < y * STRIDE + COLUMNS; cell++) if (grid[cell]) drawBrick(cell)
    keepListening()
  }
  changedCells.insert(0, -changedCells.length)
  shownCount = shownCapsuleY = shownPaddleWidth = 0
  shownHint = false
}

export function draw(all: boolean): void {
  if (all) drawScreen()
  // While the ball waits, only the paddle can move.
  if (flying | +!shownHint | (paddleX ^ shownPaddleX)) drawField()
  if (!isHudDue(score * 8 + lives)) return
  if (hudChanged(0, lives)) barReadout(art.LIVES + lives, 131, 18, Colour.Gold)
  if (hudChanged(1, score)) barReadout(score, 4, 32)
  if (hudChanged(2, best)) barReadout(best, 81, 32)
}
