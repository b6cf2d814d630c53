import { loadBoard } from "../project/boards/boards.ts"
import { wiringTable } from "../project/boards/connections.ts"
import { wiringDiagram } from "../project/boards/diagram.ts"
import { writeWhole } from "../disk/files.ts"
import { printable, printableLine } from "../terminal/printable.ts"
import { columns } from "../terminal/table.ts"

export function action(options: { board: string; svg?: string }): void {
  const board = loadBoard(options.board)
  if (options.svg) writeWhole(options.svg, wiringDiagram(board))
  const { $notes = [], $source } = board.file
  const notes = [...$notes, ...($source ? [`Source: ${$source}`] : [])].map(printable)
  console.log([printableLine(board.wiring.name), columns(wiringTable(board)), ...notes].join("\n\n"))
}
