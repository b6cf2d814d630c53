import { Command } from "commander"
import { addAssets } from "./assets.ts"
import { addBackup } from "./backup.ts"
import { addBench } from "./bench.ts"
import { addBoards } from "./boards.ts"
import { addBuild } from "./build.ts"
import { addFlash } from "./flash.ts"
import { addNew } from "./new.ts"
import { addPlay } from "./play.ts"
import { addRestore } from "./restore.ts"
import { addRun } from "./run.ts"
import { addSite } from "./site.ts"
import { addSoak } from "./soak.ts"
import { addTest } from "./test.ts"
import { addWiring } from "./wiring.ts"
import { UserError } from "../terminal/errors.ts"
import { VERSION } from "../disk/paths.ts"
import { printable } from "../terminal/printable.ts"
import { loadGameParts } from "../project/game-tools.ts"
import { DeviceFault } from "../virtual/fault.ts"

/** What tools/games/NAME/cli.ts exports. Every command loads it, so its actions import their work when they run. */
interface CliPart {
  addCommands(program: Command): void
}

const gameParts = await loadGameParts<CliPart>("cli")

const program = new Command("pocket-arcade")
  .description("Build, play and flash Pocket Arcade, a games handheld for the ESP32.")
  .version(VERSION)
  .configureOutput({ outputError: (text, write) => write(printable(text)) })
  .showHelpAfterError("(add --help for the options)")

for (const add of [
  addPlay,
  addFlash,
  addBackup,
  addRestore,
  addBuild,
  addRun,
  addNew,
  addTest,
  ...[...gameParts.values()].map(part => part.addCommands),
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
  console.error(printable(error.message))
  process.exitCode = 1
}
