// The tables of docs/performance.md.
import { speedUp, type BenchResult, type PlayResult } from "../../harness/bench/bench.ts"
import { count } from "../../compile/sizes.ts"
import { markdownTable } from "../../terminal/table.ts"

/** A board's figures at the model's speed, and at the slow end of a chip's. */
export type BoardFigures = [plain: BenchResult, slow: BenchResult<PlayResult>]

function section([plain, slow]: BoardFigures): string {
  const rows = plain.games.map((game, i) => {
    const both = (figure: (of: PlayResult) => number, digits: number): string =>
      `${figure(game).toFixed(digits)} (${figure(slow.games[i]).toFixed(digits)})`
    return [
      game.name,
      both(of => of.frameMs.median, 1),
      both(of => of.frameMs.p99, 1),
      both(of => of.pressMs!.p99, 0),
      both(of => of.slowestChange!.ms, 0),
      game.stillMs.toFixed(2),
      `${speedUp(game).toFixed(1)}x`,
      count(game.freeHeapBytes),
    ]
  })
  const headings = ["", "Median", "99th", "Press", "Change", "Still", "Speed-up", "Heap free"]
  return (
    `### ${plain.panel}, on ${plain.board}\n\n${markdownTable([headings, ...rows])}\n\n` +
    `The settings' slowest change: ${plain.settingsMs.toFixed(0)} (${slow.settingsMs.toFixed(0)}). ` +
    `The self-test's full frame: ${plain.selfTestMs} (${slow.selfTestMs}). ` +
    `Code bytes left: ${count(plain.codeBytesLeft)}.`
  )
}

/** `page` with new tables between its two markers. */
export function withFigures(page: string, boards: BoardFigures[]): string {
  return page.replace(
    /(?<=<!-- figures.*-->\n)[^]*(?=<!-- end of figures -->)/,
    () => `\n${boards.map(section).join("\n\n")}\n\n`,
  )
}
