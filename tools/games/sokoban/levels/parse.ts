// Reads the text of a collection in any format, and checks each level. The page loads this too.
import stripAnsi from "strip-ansi"
import { ContentError, spellAt, type Sentence } from "../../../content/errors.ts"
import { printableLine } from "../../../terminal/printable.ts"
import { BrokenLevel } from "./broken.ts"
import type { DraftSolution } from "./draft.ts"
import { analyse, numberIn, play, type Board, type Collection, type Level } from "./level.ts"
import { plainRows } from "./rows.ts"
import { expandRuns } from "./run-length.ts"
import { isXml, parseSlc } from "./slc-format.ts"
import { parseText } from "./text-format.ts"
import { mark, t } from "../../../terminal/words.ts"

export const MAX_SOLUTION_MOVES = 50_000
const MAX_SOLUTIONS_TRIED = 4
const MAX_TEXT = 100
const MAX_CAUSES_SHOWN = 10

const BAD_SOLUTION = mark({
  long: 'solution of level "{title}" skipped: it has more than {most} moves',
  runs: 'solution of level "{title}" skipped: its run-length code is broken',
  blocked: 'solution of level "{title}" skipped: move {move} is not possible',
  loses: 'solution of level "{title}" skipped: it does not win',
})

/** A collection, with what was skipped as sentences. */
export type Parsed = Omit<Collection, "problems"> & { notices: Sentence[] }

/** One short line that cannot steer a terminal. */
function plainText(text: string): string {
  const spaced = stripAnsi(text.trim().slice(0, 4 * MAX_TEXT)).replace(/\s+/g, " ")
  const letters = [...spaced.replace(/[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu, "")]
  return letters.slice(0, MAX_TEXT).join("").trim()
}

/** The winning solution with the fewest pushes, or why there is none. */
function bestSolution(board: Board, solutions: DraftSolution[]): { lurd?: string; cause?: Sentence } {
  let best: ReturnType<typeof play> | undefined
  let cause: Sentence | undefined
  for (const { moves } of solutions.slice(0, MAX_SOLUTIONS_TRIED)) {
    const expanded = expandRuns(moves.replace(/\s/g, ""), MAX_SOLUTION_MOVES)
    if ("error" in expanded) {
      const text = expanded.error === "long" ? BAD_SOLUTION.long : BAD_SOLUTION.runs
      cause ??= { text, values: { most: MAX_SOLUTION_MOVES } }
      continue
    }
    const result = play(board, expanded.text)
    if (result.solved) best = best && best.pushes <= result.pushes ? best : result
    else if (result.moves < expanded.text.length)
      cause ??= { text: BAD_SOLUTION.blocked, values: { move: result.moves + 1 } }
    else cause ??= { text: BAD_SOLUTION.loses }
  }
  return best ?? { cause }
}

/** `path` names the text in messages, and gives the title if the text has none. */
export function parseLevels(text: string, path: string): Parsed {
  // DOS ended a file with Ctrl-Z, and joined files keep their byte-order marks.
  const clean = text.replaceAll("\x1a", "").replace(/[\ufeff\u200b]/g, "")
  const draft = isXml(clean) ? parseSlc(clean, path) : parseText(clean)
  const author = plainText(draft.author)
  const levels: Level[] = []
  const notices: Sentence[] = []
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
      if (cause) notices.push({ ...cause, values: { ...cause.values, title }, line: solutions[0].line })
    } catch (error) {
      if (!(error instanceof BrokenLevel)) throw error
      notices.push(error.about(title, line))
    }
  })
  if (!levels.length) throw noLevels(path, notices)
  notices.push(...undecodedLine(clean))
  const isOneAuthor = levels.every(level => level.author === levels[0].author)
  return {
    title: plainText(draft.title) || plainText(stemOf(path)),
    author: author || (isOneAuthor ? levels[0].author : ""),
    levels,
    notices,
  }
}

const stemOf = (path: string): string =>
  path
    .split(/[\\/]/)
    .at(-1)!
    .replace(/(?<=.)\.[^.]*$/, "")

/** A warning for the first bytes that meant nothing in the file's encoding, if there were any. */
function undecodedLine(text: string): Sentence[] {
  const at = text.indexOf("\ufffd")
  if (at < 0) return []
  const line = text.slice(0, at).split("\n").length
  return [{ text: "a character is not valid in the file's encoding. Save the file as UTF-8.", line }]
}

/** Its sentence is the first cause, and its message lists several. */
function noLevels(path: string, notices: Sentence[]): ContentError {
  if (!notices.length) {
    const text =
      "no usable level: it holds no Sokoban board. Give a .xsb, .sok, .txt or .slc file (unpack an archive first)."
    return new ContentError({ text }, path)
  }
  const lines = notices.slice(0, MAX_CAUSES_SHOWN).map(notice => spellAt(path, notice))
  if (notices.length > lines.length)
    lines.push(t("... and {more} more", { more: String(notices.length - lines.length) }))
  const error = new ContentError(notices[0])
  error.message = [...lines, t("{path}: no usable level", { path })].map(printableLine).join("\n")
  return error
}
