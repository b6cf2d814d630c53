import type { Command } from "commander"
import { testRules } from "../harness/rules/report.ts"
import { simulateWithStockTools } from "../harness/rules/stock.ts"
import { refreshEditorFiles } from "../maker/editor.ts"

export function addTest(program: Command): void {
  program
    .command("test")
    .description("run the *.test.ts of this folder's games in DeviceScript's simulator")
    .argument("[words...]", "run only the files whose path holds one of these")
    .option("--stock", "run each file with the stock `devs run --test`, which is much slower")
    .action(async (words: string[], { stock }: { stock?: boolean }) => {
      await refreshEditorFiles()
      if (!(await testRules(words, console.log, stock ? simulateWithStockTools : undefined)))
        process.exitCode = 1
    })
}
