import { findProject, type Project } from "../project.ts"
import { UserError } from "../../errors.ts"
import { readText } from "../../files.ts"
import type { Wiring } from "../../virtual/board.ts"
import { parseBoard, type BoardFile } from "./parse.ts"

export const DEFAULT_BOARD = "devkit_st7735"

export interface Board {
  id: string
  file: BoardFile
  wiring: Wiring
  /** The project path of its entry point. */
  entry: string
}

export function boardIds(project: Project = findProject()): string[] {
  return [...project.keys()].flatMap(path => /^boards\/([^/]+)\.board\.json$/.exec(path)?.[1] ?? [])
}

/** The compiler pastes a board's name, id and address into TypeScript unescaped, so its copy has none of them. */
export function jsonForCompiler({ id, file }: Board): string {
  return JSON.stringify({ ...file, devName: id, id: undefined, url: undefined, $pins: undefined })
}

export function loadBoard(id: string, project: Project = findProject()): Board {
  const path = project.get(`boards/${id}.board.json`)
  if (!path)
    throw new UserError(`There is no board "${id}". The boards are: ${boardIds(project).join(", ")}.`)
  const board = { id, ...parseBoard(id, readText(path), path), entry: `src/boards/${id}.ts` }
  if (!project.has(board.entry))
    throw new UserError(
      `${path}: its entry, ${board.entry}, is missing. Copy that of the board most like it.`,
    )
  return board
}
