/** Rows of cells as lines of text, with each column as wide as its widest cell. */
export function columns(rows: string[][]): string {
  const width = (column: number): number => Math.max(...rows.map(row => row[column]?.length ?? 0))
  return rows
    .map(row =>
      row
        .map((cell, column) => cell.padEnd(width(column) + 2))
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
