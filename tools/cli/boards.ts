import { boardIds, DEFAULT_BOARD, loadBoard } from "../project/boards/boards.ts"
import { CHIPS } from "../virtual/chips.ts"
import { UserError } from "../terminal/errors.ts"
import { printable } from "../terminal/printable.ts"
import { columns } from "../terminal/table.ts"
import { hasKey } from "../virtual/board.ts"
import { panelSize } from "../project/boards/panel.ts"

function describe(id: string): string[] {
  const { wiring, warnings, hasOwnEntry } = loadBoard(id)
  for (const warning of warnings) console.warn(printable(warning))
  const { width, height } = panelSize(wiring.panel)
  const notes = [
    id === DEFAULT_BOARD && " (default)",
    !hasKey(wiring, "menu") && " (no Menu button)",
    hasOwnEntry && " (own entry)",
  ]
  const panel = `${wiring.panel.controller.toUpperCase()} ${width}x${height}`
  return [id, CHIPS[wiring.chip].name, panel, wiring.name + notes.filter(Boolean).join("")]
}

export function action(): void {
  const rows = [["ID", "CHIP", "PANEL", "BOARD"]]
  const faults: string[] = []
  for (const id of boardIds())
    try {
      rows.push(describe(id))
    } catch (error) {
      if (!(error instanceof UserError)) throw error
      faults.push(error.message)
    }
  console.log(columns(rows))
  if (faults.length) throw new UserError(faults.join("\n"))
}
