import { boardIds } from "../../tools/project/boards/boards.ts"
import { testStockBuild, TIGHTEST } from "./board-build.ts"

for (const board of boardIds()) if (!TIGHTEST.includes(board)) testStockBuild(board)
