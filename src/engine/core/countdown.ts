// The 3, 2, 1 before a real-time game resumes. It stands in the top left corner, so that the field is in view.
import { canvas } from "../../device/device"
import { COUNTDOWN_STEPS } from "../../generated/formats"
import { mark } from "../changes"
import { columnOffset } from "../draw/columns"
import { paint } from "../draw/pictures"
import { COUNT_1, COUNT_SOUND } from "../engine.art"
import { play } from "../sound"

const STEPS_A_COUNT = COUNTDOWN_STEPS / 3
/** Of the pictures COUNT_1 to COUNT_3, which follow each other. */
const WIDTH = 16
const HEIGHT = 20

export let isCountingDown = false
let stepsLeft = 0
/** The columns of the canvas that the count covers. */
let covered: Buffer

/** The game must be drawn in full, and must not draw again until the count is over. */
export function startCountdown(): void {
  isCountingDown = true
  stepsLeft = COUNTDOWN_STEPS
  covered = canvas.buffer.slice(columnOffset(0), columnOffset(WIDTH))
}

export function endCountdown(): void {
  isCountingDown = false
  canvas.buffer.blitAt(columnOffset(0), covered, 0, covered.length)
  covered = undefined
  mark(0, 0, WIDTH, HEIGHT)
}

export function stepCountdown(): void {
  if (stepsLeft % STEPS_A_COUNT === 0) {
    paint(COUNT_1 + stepsLeft / STEPS_A_COUNT - 1)
    play(COUNT_SOUND)
  }
  stepsLeft--
  if (stepsLeft === 0) endCountdown()
}
