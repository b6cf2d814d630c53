import type { Command } from "commander"
import { boardIds } from "../project/boards/boards.ts"
import { UserError } from "../terminal/errors.ts"
import { flash, type FlashOptions } from "../flash/flash.ts"
import { withTerminal } from "../flash/terminal.ts"

export async function action(options: FlashOptions & { yes?: boolean }, command: Command): Promise<void> {
  // Boards that share a chip look alike over USB, and a guess would drive the wrong pins.
  if (command.getOptionValueSource("board") === "default")
    throw new UserError(`Say which board this is with --board. The boards are: ${boardIds().join(", ")}.`)
  await withTerminal(options.yes, terminal => flash(options, terminal))
}
