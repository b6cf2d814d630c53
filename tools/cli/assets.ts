import { rmSync } from "node:fs"
import { join } from "node:path"
import type { Command } from "commander"
import { generateAssets, type Extras } from "../compile/generate.ts"
import { devs } from "../compile/compiler.ts"
import { partsForStock, writeEntries } from "../compile/entries.ts"
import { COPY_PREFIX, withSharedCopies } from "../compile/shared-copies.ts"
import { fitStock, fitStockBoard, type StockChoice } from "../compile/stock.ts"
import { wantsEditorFiles, writeEditorFiles, EDITOR_FOLDER } from "../maker/editor.ts"
import { loadBoard } from "../project/boards/boards.ts"
import { isCheckout } from "../project/own.ts"
import { findProject } from "../project/project.ts"
import { UserError } from "../terminal/errors.ts"
import { listFiles, writeWhole } from "../disk/files.ts"
import { printable } from "../terminal/printable.ts"
import { hasKey } from "../virtual/board.ts"

const GENERATED = join("src", "generated")

const TARGETS: Record<string, (extras: Extras, board: string) => Promise<StockChoice>> = {
  simulator: fitStock,
  board: fitStockBoard,
  editor: async extras => ({ extras: { ...extras, stock: true }, notices: [] }),
}

export async function action(
  { board, games, language, content, withoutShipped, for: target }: Extras & { board: string; for: string },
  command: Command,
): Promise<void> {
  if (wantsEditorFiles()) {
    await writeEditorFiles()
    console.log(`Wrote an editor's types in ${EDITOR_FOLDER}.`)
    if (!isCheckout()) return
  }
  if (!isCheckout())
    throw new UserError(
      "Run this at the top of a Pocket Arcade checkout, or of a folder made by `new`. Other commands make their own assets.",
    )
  const parts = partsForStock(board)
  // Unless a board is named, any entry may be built next, so the A+B pause stays in.
  const isForOneBoard = target === "board" && command.getOptionValueSource("board") !== "default"
  const hasMenuKey = isForOneBoard ? hasKey(loadBoard(board, findProject()).wiring, "menu") : undefined
  const { extras, notices } = await TARGETS[target](
    { games, language, content, withoutShipped, parts, hasMenuKey },
    board,
  )
  const project = findProject(games)
  const sources = withSharedCopies((await generateAssets(project, extras)).sources, project)
  for (const name of listFiles(GENERATED)) if (name.startsWith(COPY_PREFIX)) rmSync(join(GENERATED, name))
  for (const notice of notices) console.warn(printable(notice))
  for (const [path, text] of sources) writeWhole(path, text)
  writeEntries()
  // Any compile makes the CLI write the SDK into node_modules.
  const { ok, output } = await devs(".", "build", join(GENERATED, "flash.ts"), "--no-verify")
  if (!ok) throw new UserError(output.trim())
  console.log(`Wrote ${sources.size} generated files in src, and the boards' entries in src/boards.`)
}
