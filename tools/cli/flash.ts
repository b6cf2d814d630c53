import type { Command } from "commander"
import { boardIds } from "../project/boards/boards.ts"
import { UserError } from "../terminal/errors.ts"
import type { FlashOptions } from "../flash/flash.ts"
import { withLinkOptions } from "./port-options.ts"
import { withTerminal } from "../flash/terminal.ts"
import { withBuildOptions } from "./options.ts"

async function run(options: FlashOptions & { yes?: boolean }, command: Command): Promise<void> {
  // Boards that share a chip look alike over USB, and a guess would drive the wrong pins.
  if (command.getOptionValueSource("board") === "default")
    throw new UserError(`Say which board this is with --board. The boards are: ${boardIds().join(", ")}.`)
  const { flash } = await import("../flash/flash.ts")
  await withTerminal(options.yes, terminal => flash(options, terminal))
}

export function addFlash(program: Command): void {
  const command = withBuildOptions(program.command("flash"))
  // Keeps the help from offering a default that `run` refuses.
  command.options.find(option => option.long === "--board")?.default(undefined)
  withLinkOptions(command)
    .description("install or update Pocket Arcade on a board, keeping its saves")
    .option("--runtime <file>", "use this DeviceScript runtime image instead of downloading one")
    .option("--erase", "start clean, without the board's saves, scores and settings")
    .option("--yes", "agree to every question")
    .addHelpText("after", "\nExample:\n  pocket-arcade flash --board devkit_st7735")
    .action(run)
}
