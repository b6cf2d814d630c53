import { findProject, type Project } from "../project.ts"
import { UserError } from "../../terminal/errors.ts"
import { readText } from "../../disk/files.ts"
import type { Wiring } from "../../virtual/board.ts"
import { disagreements, generateEntry, GENERATED_MARK } from "./entry.ts"
import type { BoardFile } from "./board-file.ts"
import { parseBoard } from "./parse.ts"

export { DEFAULT_BOARD } from "../defaults.ts"

export interface Board {
  id: string
  file: BoardFile
  wiring: Wiring
  /** The project path of its entry point. */
  entry: string
  /** The entry's text: generated from the file, unless the user wrote one. */
  entrySource: string
  hasOwnEntry: boolean
  /** What is probably wrong, but does not stop a build. */
  warnings: string[]
}

const UNSEEN_BY_COMPILER = {
  id: undefined,
  url: undefined,
  $pins: undefined,
  $keys: undefined,
  i2c: undefined,
}

export function boardIds(project: Project = findProject()): string[] {
  return [...project.keys()].flatMap(path => /^boards\/([^/]+)\.board\.json$/.exec(path)?.[1] ?? [])
}

/**
 * The compiler pastes a board's name, id and address into TypeScript unescaped, and refuses the PSRAM's pins,
 * so its copy has none of them, nor a field that may name such a pin.
 */
export function jsonForCompiler({ id, file }: Board): string {
  const pins = Object.fromEntries(Object.entries(file.pins).filter(([label]) => !file.$psramPins?.[label]))
  return JSON.stringify({ ...file, ...UNSEEN_BY_COMPILER, pins, devName: id })
}

export function loadBoard(id: string, project: Project = findProject()): Board {
  const path = project.get(`boards/${id}.board.json`)
  if (!path)
    throw new UserError(`There is no board "${id}". The boards are: ${boardIds(project).join(", ")}.`)
  const { file, wiring } = parseBoard(id, readText(path), path)
  const entry = `src/boards/${id}.ts`
  const entryPath = project.get(entry)
  const text = entryPath && readText(entryPath)
  const own = text && !text.startsWith(GENERATED_MARK) ? text : undefined
  const warnings = (own ? disagreements(own, file) : []).map(
    cause => `${entryPath}: ${cause}. Delete this entry to build from the file alone.`,
  )
  return {
    id,
    file,
    wiring,
    entry,
    entrySource: own ?? generateEntry(id, file),
    hasOwnEntry: !!own,
    warnings,
  }
}
