import type { Save } from "../../saves/record.ts"
import { saveSokoban } from "./save.ts"
import { shippedPack } from "./shipped.ts"

/** The first and easiest of the generated levels. */
export function headStart(): Save {
  return saveSokoban(shippedPack("generated.xsb")[0].rows)
}
