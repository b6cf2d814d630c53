// Reads .xsb, .sok and .txt files, which are one loose format.
import { findBoards, withoutComment } from "./boards.ts"
import type { Draft } from "./draft.ts"
import { readGap } from "./notes.ts"
import { assignCredits } from "./titles.ts"

export function parseText(text: string): Draft {
  const lines = text.split("\n")
  const boards = [...findBoards(lines)]
  if (!boards.length) return { title: "", author: "", levels: [] }
  const gaps = [...boards, undefined].map((board, i) =>
    readGap(lines, { start: boards[i - 1]?.end ?? 0, end: board?.start ?? lines.length }),
  )
  const credits = assignCredits(gaps)
  const levels = boards.map(({ start, end }, i) => ({
    ...credits.levels[i],
    line: start + 1,
    lines: lines.slice(start, end).map(withoutComment),
    solutions: gaps[i + 1].solutions,
  }))
  return { ...credits, levels }
}
