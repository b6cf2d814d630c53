import type { Save } from "../../saves/record.ts"
import { saveBlocks } from "./save.ts"

/** Every piece that falls straight clears lines. */
export function headStart(): Save {
  return saveBlocks({ rows: Array(8).fill("JJJJ..LLLL"), pieces: "OOOO", firstLevel: 15, lines: 8 })
}
