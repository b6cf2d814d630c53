import type { Save } from "../../saves/record.ts"
import { save2048 } from "./save.ts"

/** One move from 2048. */
export function headStart(): Save {
  return save2048([1024, 1024, 0, 0, 1024, ...Array<number>(11).fill(0)], { score: 20_000 })
}
