// The puzzle's two settings, which outlive a game.
import { field } from "../../engine/fields"
import { lines } from "../../engine/format"
import { deleteRecord, loadRecord, saveRecord } from "../../engine/records"
import { MOVER_ITEMS, NUMBER_ITEMS } from "./game.art"

const KEY = "sliding.set"

export let showsNumbers = 0
/** Whether the D-pad moves the gap. If not, it moves a tile. */
export let movesGap = 0

function sync(): void {
  showsNumbers = field(showsNumbers, 1)
  movesGap = field(movesGap, 1)
}

export async function loadOptions(): Promise<void> {
  if (!(await loadRecord(KEY, 1, sync))) showsNumbers = movesGap = 0
}

export async function eraseOptions(): Promise<void> {
  await deleteRecord(KEY)
}

export function optionItems(): string {
  return lines(NUMBER_ITEMS)[showsNumbers] + "\n" + lines(MOVER_ITEMS)[movesGap]
}

export async function toggleOption(index: number): Promise<void> {
  if (index) movesGap ^= 1
  else showsNumbers ^= 1
  await saveRecord(KEY, 1, sync)
}
