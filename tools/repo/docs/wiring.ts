import { boardIds, DEFAULT_BOARD, loadBoard } from "../../project/boards/boards.ts"
import { isBuiltIn, isReadyMade, wiringTable } from "../../project/boards/connections.ts"
import { wiringDiagram } from "../../project/boards/diagram.ts"
import { markdownTable } from "../../terminal/table.ts"

/** docs/wiring.md and its diagrams, by their paths in docs/. */
export function wiringPages(): Map<string, string> {
  const pages = new Map<string, string>()
  const boards = [...new Set([DEFAULT_BOARD, ...boardIds()])].map(id => loadBoard(id))
  const sections = boards
    .filter(board => !isReadyMade(board))
    .map(board => {
      const image = `images/wiring-${board.id}.svg`
      pages.set(image, wiringDiagram(board))
      const [headings, ...rows] = wiringTable(board)
      const toWire = rows.filter(([, , label]) => !label || !isBuiltIn(board, label))
      return [
        `## ${board.id}`,
        [`${board.wiring.name}.`, ...(board.file.$notes ?? [])].join(" "),
        `![Wiring of ${board.id}](${image})`,
        markdownTable([headings, ...toWire]),
      ].join("\n\n")
    })
  const head =
    "# Wiring\n\n<!-- Made from boards/ by `npm run docs`. Do not edit. -->\n\n" +
    "**No map here has been tried on a physical board.** [Building one](building.md) has the parts and the power. " +
    "`npx pocket-arcade wiring --board ID --svg FILE` gives the same table and diagram for a " +
    "[ready-made board](boards.md) or one of your own."
  return pages.set("wiring.md", `${[head, ...sections].join("\n\n")}\n`)
}
