// A game in play: its steps, the pause keys and the moments to save.
import { device } from "../engine/device"
import { hurryHud } from "../engine/hud"
import { Outcome } from "../engine/game"
import { idleSteps, ignoreHeld, keepListening, Key, pressed, stayAwake, stepKeys } from "../engine/input"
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
  keepListening()
  game.start()
}

/** Plays until the player pauses, which gives `Playing`, or until the game has more to say than a move. */
async function runSteps(): Promise<Outcome> {
  const { step, draw } = game
  // A chord begins with a press, and is over well within a second of it.
  const chordSteps = device.hasMenuKey ? 0 : STEPS_PER_SECOND
  let unsaved = false
  let saveDue = false
  let stepsSinceSave = 0
  ignoreHeld(Key.A | Key.B)
  // The time that the full drawing took is not made up for.
  await nextFrame()
  for (let steps = 1; ; steps = await nextFrame()) {
    // A frame after it falls due, so that the move is on the panel first.
    if (saveDue) {
      await saveGame()
      saveDue = unsaved = false
      stepsSinceSave = 0
    }
    let moved = false
    for (; steps; steps--) {
      stepKeys()
      if (pressed & Key.Menu) return Outcome.Playing
      if (idleSteps < chordSteps) {
        const chord = stepChord()
        if (chord === Chord.Pause) return Outcome.Playing
        if (chord) continue
      }
      if (idleSteps >= IDLE_LIMIT_STEPS) return Outcome.Playing
      tickClock()
      stepsSinceSave++
      const outcome = (await step()) as Outcome
      if (outcome > Outcome.Moved) return outcome
      if (outcome) {
        moved = unsaved = true
        stayAwake()
      }
      if (idleSteps === REST_STEPS) saveDue = unsaved
      if (steps > 1 || pressed) keepListening()
    }
    draw(false)
    if (moved) saveDue = stepsSinceSave >= SAVE_EVERY_STEPS
  }
}

/** Plays from a full drawing on. The result is false if the game is over or was left, and true if it is paused. */
async function playUntilPause(): Promise<boolean> {
  let outcome = Outcome.Redraw
  while (outcome === Outcome.Redraw) {
    game.draw(true)
    outcome = await runSteps()
  }
  if (outcome === Outcome.Left) return false
  hurryHud()
  game.draw(false)
  if (outcome) await finishGame(outcome)
  else await saveGame()
  return !outcome
}

/** Plays the open game until it ends or the player quits. */
export async function playGame(continued: boolean): Promise<void> {
  await loadBest()
  for (let paused = continued && game.realTime; paused || (await playUntilPause()); paused = false) {
    const choice = await pauseMenu()
    if (choice === Pause.Quit) return
    if (choice === Pause.Restart) {
      await keepBest()
      startGame(mode)
      await loadBest()
    }
  }
}
