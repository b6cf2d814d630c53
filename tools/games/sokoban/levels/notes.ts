// Reads the text between two boards: fields, lines that could be a title, and solutions.
import { afterComment, type Span } from "./boards.ts"
import type { DraftSolution } from "./draft.ts"

export interface Note {
  /** A `label` is a short line of free text. */
  kind: "title" | "author" | "collection" | "number" | "label"
  text: string
  /** Counts from 0, which is the text that touches the board above. */
  paragraph: number
}

export interface Gap {
  notes: Note[]
  solutions: DraftSolution[]
  /** The paragraph that would touch the board below. */
  lastParagraph: number
}

const FIELDS = new Map<string, Note["kind"]>([
  ["title", "title"],
  ["name", "title"],
  ["author", "author"],
  ["authors", "author"],
  ["copyright", "author"],
  ["collection", "collection"],
  ["set", "collection"],
  ["original number", "number"],
])
const OTHER_FIELD =
  /^(id|date.*|e-?mail|web ?site|url|homepage|https?|description|comments?|notes?|difficulty|licen[cs]e|moves|pushes|time|solver|optimizer|version|size|boxes|goals)$/
const MAX_NOTES = 400

export function isNumbered({ text }: Note): boolean {
  return /^(?:(?:level|maze|puzzle|screen|no\.?)[ :#]*)?\d{1,4}(?:$|[.:)]| ?[-'"(])|^level \d/i.test(text)
}

function isMoves(text: string): boolean {
  return !/[^lurd\d()\s]/i.test(text) && /[lurd]/i.test(text)
}

function readNote(text: string): Omit<Note, "paragraph"> | undefined {
  const [, name = "", value = ""] = /^([a-z][a-z -]{0,24}):(.*)/is.exec(text) ?? []
  const key = name.trim().toLowerCase()
  const kind = FIELDS.get(key)
  if (kind) return value.trim() ? { kind, text: value.trim() } : undefined
  if (text.length > 60 || OTHER_FIELD.test(key) || !/[\p{L}\p{N}]/u.test(text)) return undefined
  if (text.startsWith("```") || (text.length > 8 && isMoves(text))) return undefined
  const isSentence = /[.,:]$/.test(text) && text.split(" ").length > 4
  const note: Note = { kind: "label", text, paragraph: 0 }
  return isSentence && !isNumbered(note) ? undefined : note
}

/** A line without the marks of a comment or a heading. */
function withoutMarks(line: string): string {
  const text = line.replace(/^(?:;+|#+|\/\/|%+)/, "").trim()
  return line.startsWith("#") ? text.replace(/\s#+$/, "").trimEnd() : text
}

export function readGap(lines: string[], { start, end }: Span): Gap {
  const gap: Gap = { notes: [], solutions: [], lastParagraph: 0 }
  let open: DraftSolution | undefined
  for (let at = start; at < end; at++) {
    const line = lines[at].trim()
    if (!line) {
      if (at === start || lines[at - 1].trim()) gap.lastParagraph++
      if (open?.moves) open = undefined
      continue
    }
    const after = afterComment(lines, at)
    // Lines that start with two colons are the .sok format's description of itself.
    if (after > at || line.startsWith("::")) {
      at = Math.max(at, after - 1)
      continue
    }
    const text = withoutMarks(line)
    const heading = /^(?:best )?(solution|snapshot|save ?game)\b/i.exec(text)
    if (heading) {
      const rest = text.slice(text.lastIndexOf(":") + 1)
      open = { line: at + 1, moves: isMoves(rest) ? rest : "" }
      if (/solution/i.test(heading[1]) && gap.solutions.length < MAX_NOTES) gap.solutions.push(open)
    } else if (open && isMoves(text)) open.moves += text
    else {
      if (open?.moves) open = undefined
      const note = readNote(text)
      if (note) gap.notes.push({ ...note, paragraph: gap.lastParagraph })
      // Only the ends of a long text can be about a board.
      if (gap.notes.length > MAX_NOTES) gap.notes.splice(MAX_NOTES / 4, MAX_NOTES / 2)
    }
  }
  gap.solutions = gap.solutions.filter(({ moves }) => moves)
  return gap
}
