// The paddle, in pixels.
import { field } from "../../engine/fields"
import { COURT_WIDTH } from "./court"

export enum Push {
  Left = -1,
  None = 0,
  Right = 1,
}

/** What a capsule has fitted the paddle with. */
export enum Tool {
  None,
  Catch,
  Laser,
}

export const PADDLE_Y = 113
export const PADDLE_HEIGHT = 3
const NARROW = 24
const WIDE = 36
const WIDE_STEPS = 1000
/** Catches or shots. */
const TOOL_USES = 10

/** Pixels a step, by the steps that a key has been held: a tap is fine, and holding reaches 200 pixels a second. */
const SPEEDS = hex`01 01 01 02 02 03 03 04`
const STEPS_TO_TOP_SPEED = 7

export let paddleX = 0
export let paddleWidth = 0
/** How it was pushed in the last step. */
export let lastPush = Push.None
/** Steps until a wide paddle is narrow again. */
export let wideSteps = 0
export let tool = Tool.None
let usesLeft = 0
let pushSteps = 0

function setPaddle(x: number, width: number): void {
  paddleWidth = width
  paddleX = Math.max(0, Math.min(x, COURT_WIDTH - width))
}

function resize(width: number): void {
  setPaddle(paddleX + (paddleWidth - width) / 2, width)
}

export function centrePaddle(): void {
  setPaddle((COURT_WIDTH - NARROW) / 2, NARROW)
}

export function widenPaddle(): void {
  wideSteps = WIDE_STEPS
  resize(WIDE)
}

export function narrowPaddle(): void {
  wideSteps = 0
  resize(NARROW)
}

export function stepWidePaddle(): void {
  wideSteps--
  if (wideSteps === 0) narrowPaddle()
}

export function fitTool(newTool: Tool): void {
  tool = newTool
  usesLeft = TOOL_USES
}

export function useTool(): void {
  usesLeft--
  if (usesLeft <= 0) tool = Tool.None
}

/** Gives the laser back a shot, unless a capsule has brought a fresh tool since. */
export function returnShot(): void {
  if (usesLeft === TOOL_USES) return
  tool = Tool.Laser
  usesLeft++
}

export function pushPaddle(push: Push): void {
  if (push !== lastPush) pushSteps = 0
  lastPush = push
  if (push === Push.None) return
  setPaddle(paddleX + push * SPEEDS[pushSteps], paddleWidth)
  if (pushSteps < STEPS_TO_TOP_SPEED) pushSteps++
}

export function syncPaddleWidth(): void {
  wideSteps = field(wideSteps, 10, WIDE_STEPS)
  paddleWidth = wideSteps > 0 ? WIDE : NARROW
}

export function syncTool(): void {
  tool = field(tool, 2, Tool.Laser)
  usesLeft = field(usesLeft, 4)
}

export function syncPaddlePosition(): void {
  setPaddle(field(paddleX, 8, COURT_WIDTH - NARROW), paddleWidth)
}
