// Turns a board as written into plain XSB rows.
import { BrokenLevel } from "./broken.ts"
import { MAX_SIDE } from "./level.ts"
import { expandRuns } from "./run-length.ts"

/** Leaves room for decoration around the largest playable level. */
const MAX_DRAWN_SIDE = 200
const MAX_DRAWN = MAX_DRAWN_SIDE * (MAX_DRAWN_SIDE + 1)

/** The letters are the .sok format's. Boards copied from web pages have no-break spaces. */
const PLAIN: Record<string, string> = { "-": " ", _: " ", "\u00a0": " ", p: "@", P: "+", b: "$", B: "*" }

function tooBig(): BrokenLevel {
  return new BrokenLevel("farTooBig", { most: MAX_SIDE })
}

function expandTabs(row: string): string {
  return row.split("\t").reduce((done, part) => done.padEnd((done.length | 7) + 1) + part)
}

export function plainRows(lines: string[]): string[] {
  if (lines.length > MAX_DRAWN_SIDE) throw tooBig()
  // A bar at the end of a line ends the same row as the line does.
  const expanded = expandRuns(lines.map(line => line.trimEnd().replace(/\|$/, "")).join("|"), MAX_DRAWN)
  if ("error" in expanded) throw expanded.error === "long" ? tooBig() : new BrokenLevel("badRuns")
  const rows = expanded.text
    .split("|")
    .map(row => expandTabs(row.replace(/[-_\u00a0pPbB]/g, letter => PLAIN[letter])).trimEnd())
  if (rows.length > MAX_DRAWN_SIDE || rows.some(row => row.length > MAX_DRAWN_SIDE)) throw tooBig()
  const drawn = rows.slice(rows.findIndex(Boolean), rows.findLastIndex(Boolean) + 1)
  drawn.forEach((row, y) => {
    const stray = /[^#@+$*. ]/u.exec(row)
    if (!stray) return
    const cause = /\p{C}|\s/u.test(stray[0]) ? "invisible" : "stray"
    throw new BrokenLevel(cause, { character: stray[0], row: y + 1, column: stray.index + 1 })
  })
  const indent = Math.min(...drawn.filter(Boolean).map(row => row.search(/\S/)))
  return drawn.map(row => row.slice(indent))
}
