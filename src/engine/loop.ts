// The one loop. Whoever has the screen draws, then awaits `nextFrame`.
import { millis, sleep, suspend } from "@devicescript/core"
import { FAR_FROM_WRAP_MS, outwaitWrap } from "../device/clock"
import { sampleKeys, waitingPresses } from "../device/contacts"
import { watchBattery } from "./core/battery"
import { present } from "./core/present"
import { keepSaveMark, liftSaveMark, showsSaveMark } from "./core/save-mark"
import { HAS_SCROLLING } from "../generated/features"
import { STEP_MS, STEPS_PER_SECOND } from "../generated/formats"
import { HAS_BATTERY } from "../generated/parts"
import { idleSteps, stepKeys } from "./input"

/** 50, since a step lasts 20 ms. */
export { STEPS_PER_SECOND }

/** A frame that is later than this slows the game down instead of making it jump. */
const MOST_STEPS_A_FRAME = 15
const LINGER_FRAMES = 40
const LONGEST_SLEEP_MS = 100
/** The chip's timers tick this often. */
const HALF_STEP_MS = STEP_MS / 2

let dueMs = 0

/** Gives the time when the next step is due, or half a step sooner if a press is waiting then. */
async function waitForStep(): Promise<number> {
  let now = millis()
  if (now > FAR_FROM_WRAP_MS) {
    await outwaitWrap(LONGEST_SLEEP_MS)
    now = millis()
  }
  // A second look at the buttons costs 0.4 ms a step, so it is spent only while the player is busy.
  const lookAtMs = idleSteps < STEPS_PER_SECOND ? dueMs - HALF_STEP_MS : dueMs
  await sleep(lookAtMs - now)
  now = millis()
  sampleKeys(now)
  if (now >= dueMs || waitingPresses.length > 0) return now
  // Unlike `sleep`, this is not taken for the end of a frame where frames are measured.
  await suspend(dueMs - now)
  now = millis()
  sampleKeys(now)
  return now
}

/** Shows the canvas and waits for the next step. Gives how many steps are due: more than 1 after a slow frame. */
export async function nextFrame(): Promise<number> {
  if (showsSaveMark) keepSaveMark()
  if (HAS_BATTERY) watchBattery()
  await present()
  if (HAS_SCROLLING) liftSaveMark()
  const now = await waitForStep()
  dueMs += STEP_MS
  if (now < dueMs) return 1
  const missed = Math.floor((now - dueMs) / STEP_MS) + 1
  dueMs += missed * STEP_MS
  return Math.min(missed + 1, MOST_STEPS_A_FRAME)
}

/** Drops the steps that came due while the game could not run, such as during a write to flash. @internal */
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
