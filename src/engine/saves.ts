// The open game's save: the session's fields, and then the game's own.
import { game } from "./core/open-game"
import { check, loading, syncSnapshot } from "./fields"
import { lines } from "./format"
import { deleteRecord, loadRecord, saveRecord } from "./records"
import { mode, syncSession } from "./session"

function sync(): void {
  syncSession()
  if (loading) check(mode < lines(game.modes).length, "the game has no such mode")
  game.sync()
}

/** Loads the game's save, and says whether there was one to continue. The shell calls it. @internal */
export async function loadGame(): Promise<boolean> {
  return await loadRecord(game.id, game.version, sync, game.olderVersions)
}

/** Saves the game now. The shell does so by itself. A power cut inside a write does harm, so wait until play rests. */
export async function saveGame(): Promise<void> {
  await saveRecord(game.id, game.version, sync)
}

/** Deletes the game's save, so that its menu offers no Continue. */
export async function deleteSave(): Promise<void> {
  await deleteRecord(game.id)
}

/** The whole game as it stands, in memory. The shell takes one for a replay. @internal */
export function takeSnapshot(): Buffer {
  return syncSnapshot(sync, game.version)
}

/** @internal */
export function rewindGame(snapshot: Buffer): void {
  syncSnapshot(sync, game.version, snapshot)
}
