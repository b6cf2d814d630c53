// Decides whose each title and author is. Files put them before or after a board, and none says which.
import { isNumbered, type Gap, type Note } from "./notes.ts"

export interface Credit {
  title: string
  author: string
  number?: number
}

function ofKind({ notes }: Gap, kind: Note["kind"]): Note[] {
  return notes.filter(note => note.kind === kind)
}

/** 1 if the note's paragraph touches only the board above, -1 if only the one below, or else 0. */
function leaning(gap: Gap, { paragraph }: Note): number {
  return +(paragraph === 0) - +(paragraph === gap.lastParagraph)
}

/** Whether `Title:` and `Author:` follow their boards. */
function fieldsFollow(gaps: Gap[]): boolean {
  const kind = gaps.slice(1).some(gap => ofKind(gap, "title").length) ? "title" : "author"
  if (ofKind(gaps.at(-1)!, kind).length) return true
  const leanings = gaps.slice(1, -1).flatMap(gap => ofKind(gap, kind).map(note => leaning(gap, note)))
  return leanings.reduce((sum, value) => sum + value, 0) > 0
}

/** Whether free-text titles follow their boards. */
function labelsFollow(gaps: Gap[]): boolean {
  const labels = gaps.map(gap => ofKind(gap, "label"))
  const [first, last] = [labels[0], labels.at(-1)!]
  if (!last.length || first.some(isNumbered)) return false
  if (!first.length || last.some(isNumbered)) return true
  const below = labels.slice(1).filter(found => found[0]?.paragraph === 0)
  const above = labels.slice(0, -1).filter((found, i) => found.some(note => !i || note.paragraph > 0))
  return below.length > above.length
}

function labelBefore(gap: Gap, isHeader: boolean): Note | undefined {
  const labels = ofKind(gap, "label").filter(note => isHeader || leaning(gap, note) < 1 || isNumbered(note))
  const last = labels.at(-1)
  return labels.findLast(isNumbered) ?? (isHeader ? last : labels.find(n => n.paragraph === last?.paragraph))
}

/** Where the first level's own fields start among the notes at the top of the file. */
function headerLength(gaps: Gap[], follow: boolean, label?: Note): number {
  const { notes } = gaps[0]
  const titles = ofKind(gaps[0], "title")
  const title = titles.at(-1)
  // A label that follows its board is not among these notes at all.
  const afterLabel = label && notes.indexOf(label) > (title ? notes.indexOf(title) : -1)
  const isUsual =
    gaps.length === 2
      ? !afterLabel && title?.paragraph === gaps[0].lastParagraph
      : gaps.slice(1).some(gap => ofKind(gap, "title").length)
  if (title && !follow && (titles.length > 1 || isUsual)) return notes.indexOf(title)
  return afterLabel && isNumbered(label) ? notes.indexOf(label) : notes.length
}

function wholeNumber(text = ""): number | undefined {
  return /^\d{1,9}$/.test(text) ? Number(text) : undefined
}

/** `gaps` holds the text before each board, and then the text after the last. */
export function assignCredits(gaps: Gap[]): Credit & { levels: Credit[] } {
  const follow = fieldsFollow(gaps)
  const labels = labelsFollow(gaps)
    ? gaps.slice(1).map(gap => ofKind(gap, "label").find(isNumbered) ?? ofKind(gap, "label")[0])
    : gaps.slice(0, -1).map((gap, i) => labelBefore(gap, i === 0))
  const header = gaps[0].notes.slice(0, headerLength(gaps, follow, labels[0]))

  const owned: Note[][] = labels.map(() => [])
  owned[0]?.push(...gaps[0].notes.slice(header.length))
  for (let i = 1; i < gaps.length; i++)
    for (const note of gaps[i].notes) {
      const lean = i === labels.length ? 1 : leaning(gaps[i], note)
      owned[lean > 0 || (lean === 0 && follow) ? i - 1 : i].push(note)
    }

  const field = (notes: Note[], kind: Note["kind"]): string | undefined =>
    notes.find(note => note.kind === kind)?.text
  const levels = owned.map((notes, i) => ({
    title: field(notes, "title") ?? labels[i]?.text ?? "",
    author: field(notes, "author") ?? "",
    number: wholeNumber(field(notes, "number")),
  }))
  const isFirstTitle = (note: Note): boolean =>
    note === labels[0] && (isNumbered(note) || note.text === levels[0].title)
  const heading = header.filter(note => !isFirstTitle(note))
  return {
    title: field(gaps[0].notes, "collection") ?? field(heading, "title") ?? field(heading, "label") ?? "",
    author: field(header, "author") ?? "",
    levels,
  }
}
