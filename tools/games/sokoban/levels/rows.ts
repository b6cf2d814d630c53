// Turns a board as written into plain XSB rows.
import { BrokenLevel, MAX_SIDE } from "./level.ts"
import { expandRuns } from "./run-length.ts"

/** Leaves room for decoration around the largest playable level. */
const MAX_DRAWN_SIDE = 200
const MAX_DRAWN = MAX_DRAWN_SIDE * (MAX_DRAWN_SIDE + 1)

/** The letters are the .sok format's. Boards copied from web pages have no-break spaces. */
const PLAIN: Record<string, string> = { "-": " ", _: " ", "\u00a0": " ", p: "@", P: "+", b: "$", B: "*" }

function tooBig(): BrokenLevel {
  return new BrokenLevel(`it is too big: the limit is ${MAX_SIDE}x${MAX_SIDE}`)
}

function expandTabs(row: string): string {
  return row.split("\t").reduce((done, part) => done.padEnd((done.length | 7) + 1) + part)
}

export function plainRows(lines: string[]): string[] {
  if (lines.length > MAX_DRAWN_SIDE) throw tooBig()
  // A bar at the end of a line ends the same row as the line does.
  const expanded = expandRuns(lines.map(line => line.trimEnd().replace(/\|$/, "")).join("|"), MAX_DRAWN)
  if ("error" in expanded)
    throw expanded.error === "long"
      ? tooBig()
      : new BrokenLevel("its run-length code has an unmatched bracket or a count of nothing")
  const rows = expanded.text
    .split("|")
    .map(row => expandTabs(row.replace(/[-_\u00a0pPbB]/g, letter => PLAIN[letter])).trimEnd())
  if (rows.length > MAX_DRAWN_SIDE || rows.some(row => row.length > MAX_DRAWN_SIDE)) throw tooBig()
  const drawn = rows.slice(rows.findIndex(Boolean), rows.findLastIndex(Boolean) + 1)
  drawn.forEach((row, y) => {
    const stray = /[^#@+$*. ]/u.exec(row)
    if (!stray) return
    const name = /\p{C}|\s/u.test(stray[0]) ? "an invisible character" : `"${stray[0]}"`
    throw new BrokenLevel(`${name} at row ${y + 1}, column ${stray.index + 1} is no part of a board`)
  })
  const indent = Math.min(...drawn.filter(Boolean).map(row => row.search(/\S/)))
  return drawn.map(row => row.slice(indent))
}
