// Writes src/games/sokoban/levels/generated.xsb. Run it with: npx tsx tools/games/sokoban/generator/main.ts
import { join } from "node:path"
import { writeWhole } from "../../../disk/files.ts"
import { ROOT } from "../../../disk/paths.ts"
import { formatCollection } from "../levels/write.ts"
import { assemble, fillSlot, LEVEL_COUNT } from "./pack.ts"
import { draw } from "./shape.ts"

const puzzles = Array.from({ length: LEVEL_COUNT }, (_, i) => {
  const puzzle = fillSlot(i + 1)
  const { seed, pushes, difficulty, board } = puzzle
  console.log(`Seed ${seed}: ${pushes} pushes, difficulty ${difficulty}\n${draw(board).join("\n")}\n`)
  return puzzle
})
const description =
  "Made by the seeded generator in tools/games/sokoban/generator. Each solution has the fewest pushes."
writeWhole(
  join(ROOT, "src", "games", "sokoban", "levels", "generated.xsb"),
  formatCollection(assemble(puzzles), description),
)
