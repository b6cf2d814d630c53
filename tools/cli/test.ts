import { testRules } from "../harness/rules/report.ts"
import type { Simulate } from "../harness/rules/run.ts"
import { simulate } from "../harness/rules/simulator.ts"
import { simulateWithStockTools } from "../harness/rules/stock.ts"
import { refreshEditorFiles } from "../maker/editor.ts"

export async function action(
  words: string[],
  { stock, unoptimised }: { stock?: boolean; unoptimised?: boolean },
): Promise<void> {
  await refreshEditorFiles()
  const run: Simulate = stock
    ? simulateWithStockTools
    : (sources, files) => simulate(sources, files, { unoptimised })
  if (!(await testRules(words, console.log, run))) process.exitCode = 1
}
