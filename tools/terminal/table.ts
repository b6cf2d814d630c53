import { printableLine } from "./printable.ts"

/** Rows of cells as lines of text for a terminal, with each column as wide as its widest cell. */
export function columns(cells: string[][]): string {
  const rows = cells.map(row => row.map(printableLine))
  const widths: number[] = []
  for (const row of rows)
    row.forEach((cell, column) => (widths[column] = Math.max(widths[column] ?? 0, cell.length)))
  return rows
    .map(row =>
      row
        .map((cell, column) => cell.padEnd(widths[column] + 2))
        .join("")
        .trimEnd(),
    )
    .join("\n")
}

/** The first row holds the headings. */
export function markdownTable([headings, ...rows]: string[][]): string {
  const line = (cells: string[]): string => `| ${cells.join(" | ")} |`
  return [line(headings), `|${"---|".repeat(headings.length)}`, ...rows.map(line)].join("\n")
}
