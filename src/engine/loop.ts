// The one loop. Whoever has the screen draws, then awaits `nextFrame`.
import { millis, sleep } from "@devicescript/core"
import { SAVE_MARK } from "./engine.art"
import { Colour, paint } from "./canvas"
import { present, WIDTH } from "./changes"
import { canvas } from "./device"
import { sampleKeys, stepKeys } from "./input"
import { outwaitWrap } from "./wrap"

const STEP_MS = 20
export const STEPS_PER_SECOND = 1000 / STEP_MS
/** A frame that is later than this slows the game down instead of making it jump. */
const MAX_CATCH_UP = 10
const SAVE_MARK_FRAMES = 20
const LINGER_FRAMES = 40

let dueMs = 0
let saveMarkFrames = 0

/** Puts the mark back if a new screen has covered it, and takes it away when its time is up. */
function keepSaveMark(): void {
  if (!--saveMarkFrames) paint(SAVE_MARK, 0, 0, canvas.get(WIDTH - 1, 0))
  else if (canvas.get(WIDTH - 2, 1) !== Colour.Gold) paint(SAVE_MARK)
}

/** Shows the frame and waits for the next step. Returns how many steps are due: more than 1 after a slow frame. */
export async function nextFrame(): Promise<number> {
  if (saveMarkFrames) keepSaveMark()
  await present()
  let now = millis()
  for (;;) {
    if (now > 2 ** 31 - 1) {
      await outwaitWrap(100)
      now = millis()
    }
    await sleep(dueMs - now)
    now = millis()
    if (now >= dueMs) break
  }
  sampleKeys(now)
  dueMs += STEP_MS
  if (now < dueMs) return 1
  const missed = (((now - dueMs) / STEP_MS) | 0) + 1
  dueMs += missed * STEP_MS
  return Math.min(missed + 1, MAX_CATCH_UP)
}

/** Drops the steps that came due while the game could not run, such as during a write to flash. */
export function dropMissedSteps(): void {
  const lateMs = millis() - dueMs
  if (lateMs > 0) dueMs += Math.ceil(lateMs / STEP_MS) * STEP_MS
}

/** Leaves a finished game in view for a moment, in which presses that were meant for it do nothing. */
export async function linger(): Promise<void> {
  for (let i = 0; i < LINGER_FRAMES; i++) {
    await nextFrame()
    stepKeys()
  }
}

/** Shows the mark in the top right corner, which every screen keeps in one flat colour. */
export async function showSaveMark(): Promise<void> {
  saveMarkFrames = SAVE_MARK_FRAMES
  paint(SAVE_MARK)
  await present()
}
