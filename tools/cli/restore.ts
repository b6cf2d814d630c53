import type { Command } from "commander"
import type { LinkOptions } from "../flash/connect.ts"
import { withProjectBoard } from "./project-options.ts"
import { withLinkOptions } from "./port-options.ts"
import { withTerminal } from "../flash/terminal.ts"

async function run(file: string, options: LinkOptions & { yes?: boolean }): Promise<void> {
  const { restore } = await import("../flash/restore.ts")
  await withTerminal(options.yes, terminal => restore(file, options, terminal))
}

export function addRestore(program: Command): void {
  withLinkOptions(withProjectBoard(program.command("restore")))
    .description("put the saves and scores from a backup on a board")
    .argument("<file>", "a backup, from a board or from the virtual handheld")
    .option("--board <id>", "stop unless the chip is this board's")
    .option("--yes", "agree to every question")
    .action(run)
}
