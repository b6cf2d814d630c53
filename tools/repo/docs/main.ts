// Makes the generated parts of docs/ again. Run it with: npm run docs
import { join } from "node:path"
import { measureGames, runBench } from "../../harness/bench/bench.ts"
import { PLAYERS_SLOWDOWN } from "../../harness/bench/budget.ts"
import { DEFAULT_BOARD } from "../../project/boards/boards.ts"
import { BOARD_SCHEMA, BOARD_SCHEMA_PATH } from "../../project/boards/schema.ts"
import { PROJECT_SCHEMA, SCHEMA_PATH } from "../../project/project-schema.ts"
import { readText, writeWhole } from "../../disk/files.ts"
import { ROOT } from "../../disk/paths.ts"
import { captureGames, captureSelfTest, captureStill } from "./capture.ts"
import { withFigures, type BoardFigures } from "./figures.ts"
import { measuredReference } from "./reference.ts"
import { withSaveFormat } from "./save-format.ts"
import { wiringPages } from "./wiring.ts"

const docs = (name: string): string => join(ROOT, "docs", name)

writeWhole(SCHEMA_PATH, `${JSON.stringify(PROJECT_SCHEMA, null, 2)}\n`)
writeWhole(BOARD_SCHEMA_PATH, `${JSON.stringify(BOARD_SCHEMA, null, 2)}\n`)
for (const [name, text] of wiringPages()) writeWhole(docs(name), text)
writeWhole(docs("records.md"), await withSaveFormat(readText(docs("records.md"))))
writeWhole(docs("reference.md"), await measuredReference())
writeWhole(docs("images/games.gif"), await captureGames())
writeWhole(docs("images/games.zh-CN.png"), await captureStill("zh-CN"))
writeWhole(docs("images/self-test.png"), await captureSelfTest())

// The smallest panel and the largest, which .ci/run holds to their budgets.
const results: BoardFigures[] = []
for (const board of [DEFAULT_BOARD, "odroid_go"])
  results.push([await runBench(board), await measureGames({ board, slowdown: PLAYERS_SLOWDOWN })])
writeWhole(docs("performance.md"), withFigures(readText(docs("performance.md")), results))
