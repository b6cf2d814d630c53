// The puzzle's two settings, which outlive a game.
import { Direction, opposite } from "../../engine/direction"
import { flag } from "../../engine/fields"
import { deleteRecord, loadRecord, saveRecord } from "../../engine/records"
import * as art from "./game.art"

const KEY = "sliding.set"
const VERSION = 1

/** In the order of `optionItems`. */
enum Option {
  Numbers,
  Mover,
}

export let showsNumbers = false
/** Whether the D-pad moves the gap. If not, it moves a tile. */
export let movesGap = false

/** The gap's way for a key of the D-pad, and the key for a way. A tile that goes one way takes the gap the other. */
export function steered(way: Direction): Direction {
  return movesGap ? way : opposite(way)
}

function sync(): void {
  showsNumbers = flag(showsNumbers)
  movesGap = flag(movesGap)
}

export async function loadOptions(): Promise<void> {
  const exists = await loadRecord(KEY, VERSION, sync)
  if (exists) return
  showsNumbers = false
  movesGap = false
}

export async function eraseOptions(): Promise<void> {
  await deleteRecord(KEY)
}

export function optionItems(): string {
  const numbers = showsNumbers ? art.NUMBERS_ON : art.NUMBERS_OFF
  const mover = movesGap ? art.MOVES_GAP : art.MOVES_TILE
  return numbers + "\n" + mover
}

export async function toggleOption(option: Option): Promise<void> {
  if (option === Option.Numbers) showsNumbers = !showsNumbers
  else movesGap = !movesGap
  await saveRecord(KEY, VERSION, sync)
}
