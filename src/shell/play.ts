// A game from its start, through its pauses, to its end.
import { endCountdown, isCountingDown, startCountdown } from "../engine/core/countdown"
import { game } from "../engine/core/open-game"
import { present } from "../engine/core/present"
import { saveSettings, settings } from "../engine/core/settings"
import { stopTune } from "../engine/core/voice"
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

/** Whether flash still holds a game that the player has discarded, which a power-off must not bring back. */
let isSaveStale = false

export async function startGame(newMode: number, replacesSave: boolean): Promise<void> {
  if (replacesSave) await keepBest()
  startSession(newMode, freshSeed())
  keepListening()
  game.start()
  await loadBest()
  isSaveStale = replacesSave
}

/** The store takes 20 ms a command, so this comes after a game's first picture. */
async function storeChoices(): Promise<void> {
  await present()
  if (isSaveStale) await saveGame()
  isSaveStale = false
  if (settings.lastGame === game.id) return
  settings.lastGame = game.id
  await saveSettings()
}

/** Plays from a full drawing on. The result is true if the game is paused, and false if it is over or was left. */
async function playUntilPause(isResumed: boolean): Promise<boolean> {
  game.draw(true)
  await storeChoices()
  if (isResumed && game.realTime) startCountdown()
  let outcome = await runSteps()
  while (outcome === Outcome.Redraw) {
    game.draw(true)
    outcome = await runSteps()
  }
  stopTune()
  if (isCountingDown) endCountdown()
  if (outcome === Outcome.Left) return false
  const isPaused = outcome === Outcome.Playing
  hurryHud()
  game.draw(false)
  if (isPaused) await saveGame()
  else await finishGame(outcome === Outcome.Won)
  return isPaused
}

/** Plays the open game until it ends or the player quits. */
export async function playGame(isContinued: boolean): Promise<void> {
  if (isContinued) {
    isSaveStale = false
    await loadBest()
  }
  const startsPaused = isContinued && game.realTime
  let isPaused = startsPaused || (await playUntilPause(false))
  while (isPaused) {
    const choice = await pauseMenu(!game.realTime)
    if (choice === Pause.Quit) return
    if (choice === Pause.Restart) await startGame(mode, true)
    isPaused = await playUntilPause(choice === Pause.Resume)
  }
}
