// What the reader of each format finds, before any level is checked.
import { UserError } from "../../../errors.ts"
import { MAX_LEVELS, plural } from "./level.ts"

export interface DraftSolution {
  line: number
  moves: string
}

export interface DraftLevel {
  title: string
  author: string
  line: number
  /** The board as written, maybe run-length encoded. */
  lines: string[]
  solutions: DraftSolution[]
}

export interface Draft {
  title: string
  author: string
  levels: DraftLevel[]
}

export function checkLevelCount(count: number, path: string): void {
  if (count > MAX_LEVELS)
    throw new UserError(
      `${path}: it holds more than ${plural(MAX_LEVELS, "level")}, the limit. Split the file.`,
    )
}
