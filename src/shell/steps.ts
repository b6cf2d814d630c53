// A game in motion: its steps, the keys that pause it, and the moments to save.
import { ignoreHeld } from "../device/contacts"
import { isWarningDue } from "../engine/core/battery"
import { isCountingDown, stepCountdown } from "../engine/core/countdown"
import { logScreen, Screen } from "../engine/core/log"
import { game } from "../engine/core/open-game"
import { IDLE_LIMIT_STEPS } from "../engine/core/power"
import { startTune } from "../engine/core/voice"
import { Outcome } from "../engine/game"
import { idleSteps, keepListening, Key, pressed, stayAwake, stepKeys } from "../engine/input"
import { nextFrame, STEPS_PER_SECOND } from "../engine/loop"
import { saveGame } from "../engine/saves"
import { tickClock } from "../engine/session"
import { HAS_CHORD, HAS_REPLAY } from "../generated/features"
import { HAS_BATTERY } from "../generated/parts"
import { Chord, resetChord, stepChord } from "./chord"
import { recordStep, replayIfNeeded } from "./replay"

// A power cut inside a write can cost saves. So a turn-based game is saved right on a move, when the
// player's thumb is on the pad, and once more after a rest, when it is long since off the switch.
const SAVE_EVERY_STEPS = 15 * STEPS_PER_SECOND
const REST_STEPS = 10 * STEPS_PER_SECOND

/** Plays until the player pauses, which gives `Playing`, or until the game has more to say than a move. */
export async function runSteps(): Promise<Outcome> {
  const { step, draw } = game
  let isUnsaved = false
  let isSaveDue = false
  let stepsSinceSave = 0
  ignoreHeld(Key.A | Key.B)
  if (HAS_CHORD) resetChord()
  logScreen(Screen.Play)
  // The time that the full drawing took is not made up for.
  await nextFrame()
  if (!isCountingDown) startTune(game.tune)
  for (let steps = 1; ; steps = await nextFrame()) {
    // A frame after it falls due, so that the move is on the panel first.
    if (isSaveDue) {
      await saveGame()
      isSaveDue = false
      isUnsaved = false
      stepsSinceSave = 0
    }
    // Pausing makes the last save, and gives the warning.
    if (HAS_BATTERY && isWarningDue) return Outcome.Playing
    for (; steps > 0; steps--) {
      if (HAS_CHORD) {
        const chord = stepChord()
        if (chord === Chord.Frozen) continue
        if (chord === Chord.Pause) {
          if (HAS_REPLAY) return await replayIfNeeded()
          return Outcome.Playing
        }
      } else {
        stepKeys()
      }
      if (pressed & Key.Menu || idleSteps >= IDLE_LIMIT_STEPS) return Outcome.Playing
      if (isCountingDown) {
        stepCountdown()
        if (!isCountingDown) startTune(game.tune)
        continue
      }
      if (HAS_REPLAY) recordStep()
      tickClock()
      stepsSinceSave++
      const outcome = (await step()) as Outcome
      if (outcome === Outcome.Moved) {
        isUnsaved = true
        isSaveDue = stepsSinceSave >= SAVE_EVERY_STEPS
        stayAwake()
      } else if (outcome) {
        return outcome
      }
      if (idleSteps === REST_STEPS) isSaveDue = isUnsaved
      if (steps > 1 || pressed !== 0) keepListening()
    }
    if (!isCountingDown) draw(false)
  }
}
