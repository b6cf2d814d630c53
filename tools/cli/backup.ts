import type { Command } from "commander"
import type { LinkOptions } from "../flash/connect.ts"
import { withProjectBoard } from "./project-options.ts"
import { withLinkOptions } from "./port-options.ts"
import { withTerminal } from "../flash/terminal.ts"

async function run(file: string, options: LinkOptions): Promise<void> {
  const { backup } = await import("../flash/backup.ts")
  await withTerminal(false, terminal => backup(file, options, terminal))
}

export function addBackup(program: Command): void {
  withLinkOptions(withProjectBoard(program.command("backup")))
    .description("copy a board's saves and scores to a file")
    .argument("<file>", "the backup to write; the virtual handheld opens it too")
    .option("--board <id>", "stop unless the chip is this board's")
    .action(run)
}
