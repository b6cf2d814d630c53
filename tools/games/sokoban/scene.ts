import { tapping, type Scene } from "../../harness/scene.ts"
import { keysOfMoves } from "./keys.ts"
import { saveSokoban } from "./save.ts"
import { shippedPack } from "./shipped.ts"

export function scene(): Scene {
  const { rows, solution } = shippedPack("classic.xsb")[2]
  return { save: saveSokoban(rows), setUp: "a a", key: tapping(keysOfMoves(solution!), 3) }
}
