import type { Command } from "commander"
import { runBench } from "../harness/bench/bench.ts"
import { overBudget } from "../harness/bench/budget.ts"
import { report } from "../harness/bench/report.ts"
import { UserError } from "../errors.ts"
import { withBoardOption, withSlowdownOption } from "./options.ts"

interface BenchOptions {
  board: string
  slowdown: number
  json?: boolean
  profile?: boolean
  check?: boolean
}

export function addBench(program: Command): void {
  withSlowdownOption(withBoardOption(program.command("bench")))
    .description("measure every game's modelled speed and memory, beside a redraw-everything baseline")
    .option("--json", "print the figures as JSON")
    .option("--profile", "name the firmware functions that cost most")
    .option("--check", "fail if a figure is outside its budget")
    .action(async ({ board, slowdown, json, profile, check }: BenchOptions) => {
      if (check && slowdown !== 1)
        throw new UserError(
          "The budget is set for the model's own speed, so --check cannot go with --slowdown.",
        )
      const result = await runBench(board, profile, slowdown)
      console.log(json ? JSON.stringify(result, null, 2) : report(result))
      const misses = overBudget(result)
      if (misses.length && check) throw new UserError(`Outside the budget on ${board}:\n${misses.join("\n")}`)
    })
}
