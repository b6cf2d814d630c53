// The mode of a game that has ended, and so has no save to tell it.
import { game } from "../engine/core/open-game"
import { field } from "../engine/fields"
import { lines } from "../engine/format"
import { Game } from "../engine/game"
import { deleteRecord, loadRecord, saveRecord } from "../engine/records"
import { mode } from "../engine/session"

const KEY_END = "#"
const VERSION = 1

let lastMode = 0

function sync(): void {
  lastMode = field(lastMode, 4, lines(game.modes).length - 1)
}

export async function loadLastMode(): Promise<number> {
  const isFound = await loadRecord(game.id + KEY_END, VERSION, sync)
  return isFound ? lastMode : 0
}

/** The first mode needs no record. */
export async function saveLastMode(): Promise<void> {
  lastMode = mode
  if (mode === 0) await eraseLastMode(game)
  else await saveRecord(game.id + KEY_END, VERSION, sync)
}

export async function eraseLastMode(ofGame: Game): Promise<void> {
  await deleteRecord(ofGame.id + KEY_END)
}
