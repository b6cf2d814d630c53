// The lines of an art file and their words. Inside an entry, a line's first word says what it is.
import { UserError } from "../../terminal/errors.ts"

export interface Line {
  line: number
  indent: number
  words: string[]
}

/** A line, with those that belong to it. */
export interface Group extends Line {
  children: Line[]
}

export function linesOf(source: string): Line[] {
  return source.split(/\r\n?|\n/).flatMap((text, index) => {
    const words = text.match(/"[^"]*"|\/\/.*|\S+/g)?.filter(word => !word.startsWith("//")) ?? []
    return words.length ? [{ line: index + 1, indent: text.search(/\S/), words }] : []
  })
}

/** Every line opens a group or joins the one above, so none is lost to its indentation. */
export function grouped(lines: Line[], joins: (line: Line, head: Line) => boolean): Group[] {
  const groups: Group[] = []
  for (const line of lines) {
    const head = groups.at(-1)
    if (head && joins(line, head)) head.children.push(line)
    else groups.push({ ...line, children: [] })
  }
  return groups
}

export const isUnder = (line: Line, head: Line): boolean => line.indent > head.indent

export function fail(message: string): never {
  throw new UserError(message)
}

export const whole = (word = ""): number =>
  /^-?\d+$/.test(word) ? +word : fail(`expected a number, not "${word}"`)

export const quoted = (word = ""): string =>
  /^"(.*)"$/.exec(word)?.[1] ?? fail(`expected text in quotes, not ${word || "nothing"}`)

/** It names its own file and line. */
export class PlacedError extends UserError {}

export const placed = (error: unknown, path: string, line: number): unknown =>
  error instanceof UserError && !(error instanceof PlacedError)
    ? new UserError(`${path}:${line}: ${error.message}`)
    : error
