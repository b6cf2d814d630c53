// What `pocket-arcade levels` tells the user.
import { columns } from "../../../terminal/table.ts"
import { analyse, plural, replay, type Collection, type Level } from "./level.ts"
import { MAX_SOLUTION_MOVES } from "./parse.ts"
import { solve, type Progress, type SolveResult } from "./solve.ts"

/** How often progress is written where a line cannot be redrawn. */
const LOG_SECONDS = 5

function length(rows: string[], solution: string): string {
  const { pushes, moves } = replay(rows, solution)
  return `${pushes} ${pushes === 1 ? "push" : "pushes"}, ${plural(moves, "move")}`
}

/** `first` is the number that the first level has in its file. */
export function summary({ title, author, levels }: Collection, first = 1): string {
  const hasGuests = levels.some(level => level.author !== author)
  const table = levels.map(({ rows, solution, ...level }, i) => {
    const { width, height, balls } = analyse(rows)
    const facts = [first + i, level.title, level.line, `${width}x${height}`, balls.length].map(String)
    return [...facts, solution ? length(rows, solution) : "-", hasGuests ? level.author : ""]
  })
  const head = ["#", "Title", "Line", "Size", "Balls", "Solution", hasGuests ? "Author" : ""]
  const credit = `${title}${author && ` by ${author}`}`
  return `${columns([head, ...table])}\n\n${credit}: ${plural(levels.length, "usable level")}.`
}

function solveAloud({ rows }: Level, name: string, seconds: number): SolveResult {
  const { stderr } = process
  let logged = 0
  const onProgress = ({ positions, atLeast, seconds: elapsed }: Progress): void => {
    const line = `${name}: ${Math.floor(elapsed)} of ${seconds} s, ${plural(positions, "position")}, at least ${atLeast} pushes`
    if (stderr.isTTY) stderr.write(`\r\x1b[K${line.slice(0, (stderr.columns || 80) - 1)}`)
    else if (elapsed >= logged + Math.min(LOG_SECONDS, seconds / 2)) {
      logged = elapsed
      console.error(line)
    }
  }
  const result = solve(rows, { seconds, onProgress })
  if (stderr.isTTY) stderr.write("\r\x1b[K")
  return result
}

/** Gives each level the solution found, unless its own is as good, and calls `onChange` when it does. */
export function solveAll(
  { levels }: Collection,
  seconds: number,
  say: (line: string) => void,
  onChange: () => void,
): void {
  const counts = new Map<SolveResult["outcome"], number>([["solved", 0]])
  levels.forEach((level, i) => {
    const name = `[${i + 1}/${levels.length}] ${level.title}`
    const result = solveAloud(level, name, seconds)
    counts.set(result.outcome, (counts.get(result.outcome) ?? 0) + 1)
    if (result.outcome !== "solved")
      return say(`${name}: ${result.outcome}${level.solution ? "; it keeps the solution in the file" : ""}`)
    const isTooLong = result.solution.length > MAX_SOLUTION_MOVES
    say(`${name}: solved in ${length(level.rows, result.solution)}${isTooLong ? ", too many to store" : ""}`)
    if (isTooLong || (level.solution && replay(level.rows, level.solution).pushes <= result.pushes)) return
    level.solution = result.solution
    onChange()
  })
  say(
    `Of ${plural(levels.length, "level")}: ${[...counts].map(([outcome, n]) => `${n} ${outcome}`).join(", ")}.`,
  )
}
