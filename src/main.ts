// The entry for the stock simulator: `devs devtools` and the VS Code extension. Boards have theirs in src/boards.
import { isSimulator } from "@devicescript/core"
import { startSimulator } from "./hardware/simulator"
import { runArcade } from "./shell/arcade"

if (isSimulator()) await runArcade(await startSimulator())
else
  console.warn(
    "src/main.ts is for the simulator. On a board, deploy src/boards/BOARD.ts or use pocket-arcade flash.",
  )
