// A game in play: its steps, the pause keys and the moments to save.
import { device } from "../engine/device"
import { hurryFigures } from "../engine/figures"
import { Outcome } from "../engine/game"
import { idleSteps, ignoreHeld, Key, pressed, stepKeys } from "../engine/input"
import { nextFrame, STEPS_PER_SECOND } from "../engine/loop"
import { IDLE_LIMIT_STEPS } from "../engine/power"
import { game, saveGame } from "../engine/saves"
import { mode, startSession, tickClock } from "../engine/session"
import { Chord, stepChord } from "./chord"
import { Pause, pauseMenu } from "./pause"
import { finishGame } from "./result"
import { keepBest, loadBest } from "./scores"

// A power cut inside a write can wipe the store. So a turn-based game is saved right on a move, when the
// player's thumb is on the pad, and once more after a rest, when it is long since off the switch.
const SAVE_EVERY_STEPS = 15 * STEPS_PER_SECOND
const REST_STEPS = 10 * STEPS_PER_SECOND

export function startGame(newMode: number): void {
  const seed = Buffer.alloc(4)
  ;(seed as unknown as { fillRandom(): void }).fillRandom()
  startSession(newMode, seed.getAt(0, "i32"))
  game.start()
}

/** Plays until the player pauses, which gives `Playing`, or until the game has more to say than a move. */
async function runSteps(): Promise<Outcome> {
  const { step, draw } = game
  const usesChord = !device.hasMenuKey
  let unsaved = false
  let stepsSinceSave = 0
  ignoreHeld(Key.A | Key.B)
  // The time that the full drawing took is not made up for.
  await nextFrame()
  for (let steps = 1; ; steps = await nextFrame()) {
    let moved = false
    let saveNow = false
    for (; steps; steps--) {
      stepKeys()
      if (pressed & Key.Menu) return Outcome.Playing
      if (usesChord) {
        const chord = stepChord()
        if (chord === Chord.Pause) return Outcome.Playing
        if (chord) continue
      }
      if (idleSteps >= IDLE_LIMIT_STEPS) return Outcome.Playing
      tickClock()
      stepsSinceSave++
      const outcome = (await step()) as Outcome
      if (outcome > Outcome.Moved) return outcome
      if (outcome) moved = unsaved = true
      if (idleSteps === REST_STEPS) saveNow = unsaved
    }
    draw(false)
    if (moved) saveNow = stepsSinceSave >= SAVE_EVERY_STEPS
    if (saveNow) {
      await saveGame()
      unsaved = false
      stepsSinceSave = 0
    }
  }
}

/** Plays the open game until it ends or the player quits. */
export async function playGame(continued: boolean): Promise<void> {
  await loadBest()
  let paused = continued && game.realTime
  for (; ; paused = false) {
    game.draw(true)
    const outcome = paused ? Outcome.Playing : await runSteps()
    if (outcome === Outcome.Redraw) continue
    if (outcome === Outcome.Left) return
    hurryFigures()
    if (outcome) return await finishGame(outcome)
    game.draw(false)
    await nextFrame()
    const choice = await pauseMenu()
    if (choice === Pause.Quit) return
    if (choice === Pause.Restart) {
      await keepBest()
      startGame(mode)
      await loadBest()
    }
  }
}
