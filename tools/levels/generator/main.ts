// Writes assets/levels/generated.xsb. Run it with: npx tsx tools/levels/generator/main.ts
import { join } from "node:path"
import { writeWhole } from "../../files.ts"
import { ROOT } from "../../paths.ts"
import { formatCollection } from "../write.ts"
import { assemble, fillSlot, LEVEL_COUNT } from "./pack.ts"
import { draw } from "./shape.ts"

const puzzles = Array.from({ length: LEVEL_COUNT }, (_, i) => {
  const puzzle = fillSlot(i + 1)
  const { seed, pushes, difficulty, board } = puzzle
  console.log(`Seed ${seed}: ${pushes} pushes, difficulty ${difficulty}\n${draw(board).join("\n")}\n`)
  return puzzle
})
const description =
  "Made by the seeded generator in tools/levels/generator. Each solution has the fewest pushes."
writeWhole(join(ROOT, "assets", "levels", "generated.xsb"), formatCollection(assemble(puzzles), description))
