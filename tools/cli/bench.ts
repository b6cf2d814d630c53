import { measureGames, type BenchOptions } from "../harness/bench/bench.ts"
import { overBudget, PLAYERS_SLOWDOWN } from "../harness/bench/budget.ts"
import { report } from "../harness/bench/report.ts"
import { UserError } from "../terminal/errors.ts"
import { loadSessions } from "../harness/bench/sessions.ts"
import { readScript } from "./run.ts"

interface Flags extends BenchOptions {
  board: string
  keys?: string
  json?: boolean
  check?: boolean
}

export async function action(flags: Flags): Promise<void> {
  const { board, keys, json, check } = flags
  if (check && flags.slowdown! > PLAYERS_SLOWDOWN)
    throw new UserError(
      `The budget is set for a --slowdown of ${PLAYERS_SLOWDOWN}, so --check takes no more.`,
    )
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
