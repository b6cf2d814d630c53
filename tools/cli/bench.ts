import type { Command } from "commander"
import { wholeNumber } from "../terminal/arguments.ts"
import { measureGames, type BenchOptions } from "../harness/bench/bench.ts"
import { overBudget } from "../harness/bench/budget.ts"
import { report } from "../harness/bench/report.ts"
import { SCRIPT_HELP } from "../harness/script.ts"
import { UserError } from "../terminal/errors.ts"
import { loadSessions } from "../harness/bench/sessions.ts"
import { withBuildOptions, withSlowdownOption } from "./options.ts"
import { readScript } from "./run.ts"

interface Flags extends BenchOptions {
  board: string
  keys?: string
  json?: boolean
  check?: boolean
}

async function bench(flags: Flags): Promise<void> {
  const { board, keys, json, check } = flags
  if (check && flags.slowdown !== 1)
    throw new UserError("The budget is set for the model's own speed, so --check cannot go with --slowdown.")
  const result = await measureGames({
    ...flags,
    steps: keys === undefined ? undefined : readScript({ keys, board }),
    baseline: flags.baseline || !flags.games,
  })
  console.log(json ? JSON.stringify(result, null, 2) : report(result))
  // The sessions' budgets say nothing of other presses.
  const sessions = keys === undefined && flags.seed === undefined ? await loadSessions() : []
  const misses = overBudget(result, new Map(sessions.map(({ id, budget }) => [id, budget])))
  if (misses.length && check) throw new UserError(`Outside the budget on ${board}:\n${misses.join("\n")}`)
}

export function addBench(program: Command): void {
  withSlowdownOption(withBuildOptions(program.command("bench")))
    .description("measure the games' modelled speed and memory: ours, or yours with --games")
    .option("--keys <script>", "press these keys in play, from a script or a file that holds it")
    .option("--seed <n>", "press keys at random in play, from this seed", wholeNumber(0, 2 ** 32 - 1))
    .option("--baseline", "with --games, also measure a build that redraws everything")
    .option("--json", "print the figures as JSON")
    .option("--profile", "name the firmware functions that cost most")
    .option("--check", "fail if a figure is outside its budget")
    .addHelpText(
      "after",
      SCRIPT_HELP.replace("the welcome screen shows", "the game is in play") +
        '\n\nExample:\n  pocket-arcade bench --games mine --keys "left:500 a right:500"',
    )
    .action(bench)
}
