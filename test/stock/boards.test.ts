import { testStockBuild } from "./board-build.ts"

testStockBuild()
