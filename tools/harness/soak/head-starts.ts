// Saves that are a press or two from what random play would hardly ever reach: a win, or a cleared line.
import { join } from "node:path"
import { readCollection } from "../../games/sokoban/levels/read.ts"
import { ROOT } from "../../paths.ts"
import {
  save2048,
  saveBlocks,
  saveBreakout,
  saveSliding,
  saveSokoban,
  type Save,
} from "../../saves/positions.ts"

/** By the game's folder. */
export const HEAD_STARTS: Record<string, (() => Save) | undefined> = {
  2048: () => save2048([1024, 1024, 0, 0, 1024, ...Array<number>(11).fill(0)], { score: 20_000 }),
  blocks: () => saveBlocks({ rows: Array(8).fill("JJJJ..LLLL"), pieces: "OOOO", firstLevel: 15, lines: 8 }),
  breakout: () =>
    saveBreakout({ rows: [".".repeat(94) + "rr"], level: 3, balls: [{ x: 70, y: 70, vx: 20, vy: -250 }] }),
  sokoban: () =>
    saveSokoban(
      readCollection(join(ROOT, "src", "games", "sokoban", "levels", "generated.xsb")).levels[0].rows,
    ),
  sliding: () => saveSliding([0, 1, 2, 3, 4, 5, 6, 8, 7], { score: 40 }),
}
