// A game from its start, through its pauses, to its end.
import { game } from "../engine/core/open-game"
import { Outcome } from "../engine/game"
import { hurryHud } from "../engine/hud"
import { keepListening } from "../engine/input"
import { saveGame } from "../engine/saves"
import { mode, startSession } from "../engine/session"
import { Pause, pauseMenu } from "./pause"
import { finishGame } from "./result"
import { keepBest, loadBest } from "./scores/leaderboard"
import { runSteps } from "./steps"

function freshSeed(): number {
  const seed = Buffer.alloc(4) as Buffer & { fillRandom(): void }
  seed.fillRandom()
  return seed.getAt(0, "i32")
}

export function startGame(newMode: number): void {
  startSession(newMode, freshSeed())
  keepListening()
  game.start()
}

/** Plays from a full drawing on. The result is true if the game is paused, and false if it is over or was left. */
async function playUntilPause(): Promise<boolean> {
  let outcome = Outcome.Redraw
  while (outcome === Outcome.Redraw) {
    game.draw(true)
    outcome = await runSteps()
  }
  if (outcome === Outcome.Left) return false
  hurryHud()
  game.draw(false)
  const isPaused = outcome === Outcome.Playing
  if (isPaused) await saveGame()
  else await finishGame(outcome === Outcome.Won)
  return isPaused
}

async function restart(): Promise<void> {
  await keepBest()
  startGame(mode)
  await loadBest()
}

/** Runs the pause menu, and says whether play goes on. */
async function staysAfterPause(): Promise<boolean> {
  const choice = await pauseMenu()
  if (choice === Pause.Restart) await restart()
  return choice !== Pause.Quit
}

/** Plays the open game until it ends or the player quits. */
export async function playGame(isContinued: boolean): Promise<void> {
  await loadBest()
  const startsPaused = isContinued && game.realTime
  if (startsPaused && !(await staysAfterPause())) return
  while (await playUntilPause()) {
    if (!(await staysAfterPause())) return
  }
}
