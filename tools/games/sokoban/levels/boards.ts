// Finds the boards among the lines of a text file.

/** Lines `start` up to, but not, `end`, counted from 0. */
export interface Span {
  start: number
  end: number
}

const NOT_BOARD = /[^#@+$*. \t\u00a0\-_pPbB\d()|]/
const NOT_FLOOR = /[^\s\-_\d|]/
const PLAYER = /[@+]|#[^#]{0,50}[pP]/
const PIECE = /[@+$*]/
/** "#12", "### 12 ###" and "*** 12 ***". In run-length code a square follows a count, and no run is split. */
const LEVEL_NUMBER = /^#* ?\d+[.)]?$|^#+ +#?\d+ +#+$|^[^#]{0,80} \d+ [^#]*$/
/** "## A ##" or "# 1.2 #". Inside a board the same would be a row with a stray character. */
const HEADING = /^\s*#+ (?![ pPbB.]+#)[^#@+$*|]{0,40}[\p{L}\d][.)]? +#+$/u

/** A line without the comment that may follow a row. */
export function withoutComment(line: string): string {
  const comment = line.indexOf(";")
  return (comment < 0 ? line : line.slice(0, comment)).trimEnd()
}

/** `filler` has no wall, and `doubtful` has a stray character: their neighbours decide what they are. */
type Kind = "row" | "filler" | "doubtful" | "text"

function kindOf(line: string): Kind {
  if (line.length >= 3 && !line.trim()) return "filler"
  const row = withoutComment(line).trimStart()
  if (!row || LEVEL_NUMBER.test(row)) return "text"
  if (!NOT_BOARD.test(row)) return row.includes("#") ? "row" : /[-_*$@+.]\|?$/.test(row) ? "filler" : "text"
  return /^[-_]*#/.test(row) && row.endsWith("#") && !/\p{L}{3}/u.test(row) ? "doubtful" : "text"
}

/** Parts one-line boards, and cuts at a floor-only row unless what lies beyond it is only decoration. */
function* separate(rows: string[]): Generator<Span> {
  if (rows.every(row => row.slice(0, -1).includes("|") && PLAYER.test(row))) {
    for (let start = 0; start < rows.length; start++) yield { start, end: start + 1 }
    return
  }
  let [start, floorRow, lastPuzzleRow] = [0, -1, -1]
  for (let at = 0; at < rows.length; at++) {
    if (!NOT_FLOOR.test(rows[at])) floorRow = at
    else if (PLAYER.test(rows[at]) || rows[at].includes("$")) {
      if (lastPuzzleRow >= 0 && floorRow > lastPuzzleRow) {
        yield { start, end: floorRow }
        start = floorRow + 1
      }
      lastPuzzleRow = at
    }
  }
  yield { start, end: rows.length }
}

/** The line after a `Comment:` block that starts at `at`. A board inside one is only an illustration. */
export function afterComment(lines: string[], at: number): number {
  const opens = (line: string): boolean => /^comment ?:?$/i.test(line.trim())
  if (!opens(lines[at])) return at
  for (let end = at + 1; end < lines.length && !opens(lines[end]); end++)
    if (/^comment[-_ ]?end\b/i.test(lines[end].trim())) return end + 1
  return at
}

export function* findBoards(lines: string[]): Generator<Span> {
  for (let at = 0; at < lines.length; at++) {
    const first = at
    while (at < lines.length && kindOf(lines[at]) !== "text") at++
    if (at === first) {
      at = Math.max(at, afterComment(lines, at) - 1)
      continue
    }
    const rows = lines.slice(first, at--).map(withoutComment)
    for (const span of separate(rows)) {
      const part = rows.slice(span.start, span.end)
      // Headings, ruled lines and dots above or below a board belong to the prose.
      const isDrawn = (row: string): boolean => PIECE.test(row) || (row.includes("#") && !HEADING.test(row))
      const [start, end] = [part.findIndex(isDrawn), part.findLastIndex(isDrawn) + 1]
      const walled = part.filter(row => kindOf(row) === "row")
      // A line or two of bare wall is a banner.
      const hasPieces = (walled.length < 2 ? walled : part).some(row => PIECE.test(row) || row.includes("|"))
      if (walled.length >= 3 || hasPieces)
        yield { start: first + span.start + start, end: first + span.start + end }
    }
  }
}
