import { testStockBuild, TIGHTEST } from "./board-build.ts"

for (const board of TIGHTEST) testStockBuild(board)
