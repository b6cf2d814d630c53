import type { Command } from "commander"
import { loadBoard } from "../project/boards/boards.ts"
import { wiringTable } from "../project/boards/connections.ts"
import { wiringDiagram } from "../project/boards/diagram.ts"
import { writeWhole } from "../disk/files.ts"
import { printable, printableLine } from "../terminal/printable.ts"
import { columns } from "../terminal/table.ts"
import { withBoardOption } from "./options.ts"

export function addWiring(program: Command): void {
  withBoardOption(program.command("wiring"))
    .description("show what to wire to each pin of a board, your own too")
    .option("--svg <file>", "also write a diagram")
    .action((options: { board: string; svg?: string }) => {
      const board = loadBoard(options.board)
      if (options.svg) writeWhole(options.svg, wiringDiagram(board))
      const { $notes = [], $source } = board.file
      const notes = [...$notes, ...($source ? [`Source: ${$source}`] : [])].map(printable)
      console.log([printableLine(board.wiring.name), columns(wiringTable(board)), ...notes].join("\n\n"))
    })
}
