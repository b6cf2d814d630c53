// The capsule that a broken brick may drop, in pixels. One falls at a time. What a caught one does is in rules.ts.
import { field, recordVersion } from "../../engine/fields"
import { random } from "../../engine/random"
import { COLUMNS } from "../../generated/walls"
import { COURT_BOTTOM } from "./court"
import { PADDLE_HEIGHT, PADDLE_Y, paddleWidth, paddleX } from "./paddle"
import { OLD_SAVE_VERSION } from "./version"
import { CELL_WIDTH, xOf, yOf } from "./wall"

export enum Capsule {
  Wide,
  Slow,
  Triple,
  Life,
  Catch,
  Laser,
  /** Never drops. It stands in for a capsule that has no use at the moment. */
  Bonus,
}

export const CAPSULE_WIDTH = 11
export const CAPSULE_HEIGHT = 7
/** From the left edge of its brick. */
const INSET = 2
const BRICKS_PER_CAPSULE = 5
/** A `Capsule` is drawn from these lots: three each of Wide and Triple, one of Life, and two of each other. */
const LOTS = hex`00 00 00 01 01 02 02 02 03 04 04 05 05`
/** `capsuleY` while none falls. */
export const NO_CAPSULE = 0

export let capsule = Capsule.Wide
export let capsuleX = 0
export let capsuleY = NO_CAPSULE

export function removeCapsule(): void {
  capsuleY = NO_CAPSULE
}

export function maybeDropCapsule(cell: number): void {
  if (capsuleY !== NO_CAPSULE || random(BRICKS_PER_CAPSULE) !== 0) return
  capsule = LOTS[random(LOTS.length)]
  capsuleX = xOf(cell) + INSET
  capsuleY = yOf(cell)
}

/** Lets the capsule fall for one step. The result is whether the paddle has caught it. */
export function stepCapsule(): boolean {
  capsuleY++
  if (capsuleY + CAPSULE_HEIGHT <= PADDLE_Y) return false
  const isOverPaddle = capsuleX < paddleX + paddleWidth && capsuleX + CAPSULE_WIDTH > paddleX
  const isCaught = isOverPaddle && capsuleY < PADDLE_Y + PADDLE_HEIGHT
  if (isCaught || capsuleY >= COURT_BOTTOM) removeCapsule()
  return isCaught
}

export function syncCapsule(): void {
  capsule = field(capsule, recordVersion === OLD_SAVE_VERSION ? 2 : 3, Capsule.Laser)
  const column = field(Math.idiv(capsuleX, CELL_WIDTH), 4, COLUMNS - 1)
  capsuleX = column * CELL_WIDTH + INSET
  capsuleY = field(capsuleY, 7, COURT_BOTTOM)
}
