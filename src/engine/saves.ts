// The open game and its save.
import { check } from "./fields"
import { Game } from "./game"
import { lines } from "./format"
import { loadRecord, saveRecord } from "./records"
import { mode, syncSession } from "./session"

export let game: Game

function sync(): void {
  syncSession()
  check(mode < lines(game.modes).length)
  game.sync()
}

/** Makes `chosen` the open game and loads its save. The result says whether there is one to continue. */
export async function openGame(chosen: Game): Promise<boolean> {
  game = chosen
  return await loadRecord(game.id, game.version, sync)
}

/** Writes to flash, where a power cut does harm: a game calls it only while the player is resting. */
export async function saveGame(): Promise<void> {
  await saveRecord(game.id, game.version, sync)
}
