import type { Save } from "../../saves/record.ts"
import { saveSliding } from "./save.ts"

/** One move from solved. */
export function headStart(): Save {
  return saveSliding([0, 1, 2, 3, 4, 5, 6, 8, 7], { score: 40 })
}
