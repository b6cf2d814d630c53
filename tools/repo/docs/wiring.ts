import { boardIds, DEFAULT_BOARD, loadBoard } from "../../project/boards/boards.ts"
import { wiringTable } from "../../project/boards/connections.ts"
import { wiringDiagram } from "../../project/boards/diagram.ts"
import { markdownTable } from "../../table.ts"

/** docs/wiring.md and its diagrams, by their paths in docs/. */
export function wiringPages(): Map<string, string> {
  const pages = new Map<string, string>()
  const boards = [...new Set([DEFAULT_BOARD, ...boardIds()])].map(id => loadBoard(id))
  const sections = boards.map(board => {
    const notes = board.file.$notes ?? []
    const parts = [`## ${board.id}`, [`${board.wiring.name}.`, ...notes].join(" ")]
    const table = wiringTable(board)
    if (notes[0]?.startsWith("Ready-made")) {
      // Nobody wires these, so the supply and the remarks are left out.
      parts.push(markdownTable(table.toSpliced(1, 2).map(row => row.slice(0, 3))))
    } else {
      pages.set(`images/wiring-${board.id}.svg`, wiringDiagram(board))
      parts.push(`![Wiring of ${board.id}](images/wiring-${board.id}.svg)`, markdownTable(table))
    }
    return parts.join("\n\n")
  })
  const head =
    "# Wiring\n\n<!-- Made from boards/ by `npm run docs`. Do not edit. -->\n\n" +
    "**No map here has been tried on a physical board.** [Building one](building.md) has the parts and the power. " +
    "`npx pocket-arcade wiring --board ID --svg FILE` gives the same table and diagram for a board of your own."
  return pages.set("wiring.md", `${[head, ...sections].join("\n\n")}\n`)
}
