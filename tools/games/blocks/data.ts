import type { DataInput, GameData } from "../../compile/game-data.ts"
import { generatePieces } from "./pieces.ts"

export function makeData({ blob }: DataInput): GameData {
  return { modules: { pieces: generatePieces(blob) } }
}
