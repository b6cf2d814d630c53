import type { Command } from "commander"
import { testRules } from "../harness/rules/report.ts"
import { refreshEditorFiles } from "../maker/editor.ts"

export function addTest(program: Command): void {
  program
    .command("test")
    .description("run the *.test.ts of this folder's games in DeviceScript's simulator")
    .argument("[words...]", "run only the files whose path holds one of these")
    .action(async (words: string[]) => {
      await refreshEditorFiles()
      if (!(await testRules(words, console.log))) process.exitCode = 1
    })
}
