import { Command } from "commander"
import { addAssets } from "./commands/assets.ts"
import { addBackup } from "./commands/backup.ts"
import { addBench } from "./commands/bench.ts"
import { addBoards } from "./commands/boards.ts"
import { addBuild } from "./commands/build.ts"
import { addFlash } from "./commands/flash.ts"
import { addLevels } from "./commands/levels.ts"
import { addPlay } from "./commands/play.ts"
import { addRestore } from "./commands/restore.ts"
import { addRun } from "./commands/run.ts"
import { addSite } from "./commands/site.ts"
import { addSoak } from "./commands/soak.ts"
import { addWiring } from "./commands/wiring.ts"
import { UserError } from "./errors.ts"
import { VERSION } from "./paths.ts"
import { DeviceFault } from "./virtual/fault.ts"

const program = new Command("pocket-arcade")
  .description("Build, play and flash Pocket Arcade, a games handheld for the ESP32.")
  .version(VERSION)
  .showHelpAfterError("(add --help for the options)")

for (const add of [
  addPlay,
  addFlash,
  addBackup,
  addRestore,
  addBuild,
  addRun,
  addLevels,
  addBoards,
  addWiring,
  addSite,
  addBench,
  addSoak,
  addAssets,
])
  add(program)

// A reader such as `head` may close the pipe early. The command's files are still written.
process.stdout.on("error", () => {})

try {
  await program.parseAsync()
} catch (error) {
  if (!(error instanceof UserError || error instanceof DeviceFault)) throw error
  console.error(error.message)
  process.exitCode = 1
}
