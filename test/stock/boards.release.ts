import { boardIds } from "../../tools/project/boards/boards.ts"
import { testStockBuild } from "./board-build.ts"

for (const board of boardIds()) testStockBuild(board)
