// Writes the boards' entries into a checkout, where the stock `devs` tools look for them.
import { rmSync } from "node:fs"
import { readText, writeWhole } from "../disk/files.ts"
import { boardIds, loadBoard } from "../project/boards/boards.ts"
import { GENERATED_MARK } from "../project/boards/entry.ts"
import { findProject } from "../project/project.ts"
import { partsOf, type Parts } from "./parts-module.ts"

/** The optional parts for the stock tools. An entry that the user wrote may need any, so there is none then. */
export function partsForStock(board: string): Parts | undefined {
  const project = findProject()
  const hasOwnEntries = boardIds(project).some(id => loadBoard(id, project).hasOwnEntry)
  return hasOwnEntries ? undefined : partsOf(loadBoard(board, project))
}

/** An entry that the user wrote is left alone, and a generated one whose board is gone is removed. */
export function writeEntries(): void {
  const project = findProject()
  const boards = boardIds(project).map(id => loadBoard(id, project))
  for (const path of project.keys()) {
    const isOrphan = path.startsWith("src/boards/") && !boards.some(({ entry }) => entry === path)
    if (isOrphan && readText(project.get(path)!).startsWith(GENERATED_MARK)) rmSync(path, { force: true })
  }
  for (const { entry, entrySource, hasOwnEntry } of boards) if (!hasOwnEntry) writeWhole(entry, entrySource)
}
