// Reads a collection of levels in any format, and checks each level.
import { parse } from "node:path"
import { stripVTControlCharacters } from "node:util"
import { UserError } from "../../../terminal/errors.ts"
import { readText } from "../../../disk/files.ts"
import { printableLine } from "../../../terminal/printable.ts"
import type { DraftSolution } from "./draft.ts"
import {
  analyse,
  BrokenLevel,
  numberIn,
  play,
  plural,
  type Board,
  type Collection,
  type Level,
} from "./level.ts"
import { plainRows } from "./rows.ts"
import { expandRuns } from "./run-length.ts"
import { declaredEncoding, isXml, parseSlc } from "./slc-format.ts"
import { parseText } from "./text-format.ts"

const MAX_FILE_BYTES = 10e6
export const MAX_SOLUTION_MOVES = 50_000
const MAX_SOLUTIONS_TRIED = 4
const MAX_TEXT = 100
const MAX_CAUSES_SHOWN = 10

/** One short line that cannot steer a terminal. */
function plainText(text: string): string {
  const spaced = stripVTControlCharacters(text.trim().slice(0, 4 * MAX_TEXT)).replace(/\s+/g, " ")
  const letters = [...spaced.replace(/[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu, "")]
  return letters.slice(0, MAX_TEXT).join("").trim()
}

/** The winning solution with the fewest pushes, or why there is none. */
function bestSolution(board: Board, solutions: DraftSolution[]): { lurd?: string; cause?: string } {
  let best: ReturnType<typeof play> | undefined
  let cause: string | undefined
  for (const { moves } of solutions.slice(0, MAX_SOLUTIONS_TRIED)) {
    const expanded = expandRuns(moves.replace(/\s/g, ""), MAX_SOLUTION_MOVES)
    if ("error" in expanded) {
      const long = `it has more than ${plural(MAX_SOLUTION_MOVES, "move")}`
      cause ??= expanded.error === "long" ? long : "its run-length code is broken"
      continue
    }
    const result = play(board, expanded.text)
    if (result.solved) best = best && best.pushes <= result.pushes ? best : result
    else if (result.moves < expanded.text.length) cause ??= `move ${result.moves + 1} is not possible`
    else cause ??= "it does not win"
  }
  return best ?? { cause }
}

/** `path` names the text in messages, and gives the title if the text has none. */
export function parseCollection(text: string, path: string): Collection {
  // DOS ended a file with Ctrl-Z, and joined files keep their byte-order marks.
  const clean = text.replaceAll("\x1a", "").replace(/[\ufeff\u200b]/g, "")
  const draft = isXml(clean) ? parseSlc(clean, path) : parseText(clean)
  const author = plainText(draft.author)
  const levels: Level[] = []
  const problems: string[] = []
  draft.levels.forEach(({ line, lines, solutions, ...credit }, i) => {
    const title = plainText(credit.title) || `${i + 1}`
    try {
      const rows = plainRows(lines)
      const { lurd, cause } = bestSolution(analyse(rows), solutions)
      levels.push({
        number: credit.number ?? numberIn(title) ?? i + 1,
        title,
        author: plainText(credit.author) || author,
        line,
        rows,
        ...(lurd && { solution: lurd }),
      })
      if (cause) problems.push(`${path}:${solutions[0].line}: solution of level "${title}" skipped: ${cause}`)
    } catch (error) {
      if (!(error instanceof BrokenLevel)) throw error
      problems.push(`${path}:${line}: level "${title}" skipped: ${error.message}`)
    }
  })
  if (!levels.length) throw noLevels(path, problems)
  problems.push(...undecodedLine(clean, path))
  const isOneAuthor = levels.every(level => level.author === levels[0].author)
  return {
    title: plainText(draft.title) || plainText(parse(path).name),
    author: author || (isOneAuthor ? levels[0].author : ""),
    levels,
    problems: problems.map(printableLine),
  }
}

/** A warning for the first bytes that meant nothing in the file's encoding, if there were any. */
function undecodedLine(text: string, path: string): string[] {
  const at = text.indexOf("\ufffd")
  if (at < 0) return []
  const line = text.slice(0, at).split("\n").length
  return [`${path}:${line}: a character is not valid in the file's encoding. Save the file as UTF-8.`]
}

function noLevels(path: string, problems: string[]): UserError {
  if (!problems.length)
    return new UserError(
      `${path}: no usable level: it holds no Sokoban board. Give a .xsb, .sok, .txt or .slc file (unpack an archive first).`,
    )
  const more = problems.length - MAX_CAUSES_SHOWN
  const causes = [...problems.slice(0, MAX_CAUSES_SHOWN), ...(more > 0 ? [`... and ${more} more`] : [])]
  return new UserError([...causes, `${path}: no usable level`].join("\n"))
}

export function readCollection(path: string): Collection {
  return parseCollection(readText(path, MAX_FILE_BYTES, declaredEncoding), path)
}
