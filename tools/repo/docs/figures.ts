// The tables of docs/performance.md.
import { speedUp, type BenchResult } from "../../harness/bench/bench.ts"
import { times } from "../../harness/bench/report.ts"
import { count } from "../../compile/sizes.ts"
import { markdownTable } from "../../table.ts"

function section({ board, panel, games, codeBytesLeft, selfTestMs }: BenchResult): string {
  const rows = games.map(game => [
    game.name,
    times(game.frameMs),
    `${game.baseline.frameMs.median.toFixed(1)} (${speedUp(game).toFixed(1)}x)`,
    game.pressMs.p99.toFixed(0),
    count(game.spiBytesPerFrame),
    game.slowestChange.ms.toFixed(0),
    game.stillMs.toFixed(2),
    count(game.freeHeapBytes),
  ])
  const headings = ["", "Frame", "Baseline", "Press", "SPI bytes", "Change", "Still", "Heap free"]
  return (
    `### ${board}, ${panel}\n\n${markdownTable([headings, ...rows])}\n\n` +
    `Code bytes left: ${count(codeBytesLeft)}. The self-test's full frame: ${selfTestMs} ms.`
  )
}

/** `page` with new tables between its two markers. */
export function withFigures(page: string, results: BenchResult[]): string {
  return page.replace(
    /(?<=<!-- figures.*-->\n)[^]*(?=<!-- end of figures -->)/,
    () => `\n${results.map(section).join("\n\n")}\n\n`,
  )
}
