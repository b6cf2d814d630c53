// A* over pushes: the solution has the fewest pushes, and the shortest walks between them.
import { HOPELESS, lowerBound } from "./bound.ts"
import { analyse, Cell, LURD, type Board } from "./level.ts"
import { Position } from "./position.ts"
import { StateTable } from "./states.ts"

export interface Progress {
  positions: number
  /** Proved so far: no solution has fewer pushes. */
  atLeast: number
  seconds: number
}

export interface SolveOptions {
  seconds?: number
  /** A limit on memory. Unlike `seconds`, it gives the same result on every computer. */
  maxPositions?: number
  /** Called a few times a second. */
  onProgress?: (progress: Progress) => void
}

export type SolveResult = { positions: number } & (
  | { outcome: "solved"; solution: string; pushes: number }
  | { outcome: "no solution" | "time limit" | "memory limit" }
)

const MAX_BYTES = 512e6
const PROGRESS_SECONDS = 0.25

function spellOut(board: Board, table: StateTable, last: number): string {
  const pushes: number[] = []
  for (let at = last; at; at = table.parent[at]) pushes.push(table.push[at])
  const position = new Position(board)
  for (const ball of board.balls) position.hasBall[ball] = 1
  let { player } = board
  let lurd = ""
  for (const push of pushes.reverse()) {
    const [ball, step] = [push >> 2, position.steps[push & 3]]
    lurd += position.shortestWalk(player, ball - step) + LURD[push & 3].toUpperCase()
    position.moveBall(ball, ball + step)
    player = ball
  }
  return lurd
}

/** Puts `square` in place of `state[at]`, keeping the first `count` in order. */
function replaceSorted(state: Uint16Array, count: number, at: number, square: number): void {
  for (; at > 0 && state[at - 1] > square; at--) state[at] = state[at - 1]
  for (; at < count - 1 && state[at + 1] < square; at++) state[at] = state[at + 1]
  state[at] = square
}

export function solveBoard(board: Board, options: SolveOptions = {}): SolveResult {
  const count = board.balls.length
  const { seconds = Infinity, maxPositions = MAX_BYTES / StateTable.bytesPerState(count + 1) } = options
  const started = performance.now()
  const bound = lowerBound(board)
  const position = new Position(board)
  const { hasBall, steps } = position
  const table = new StateTable(count + 1)
  // A state is the balls in order, then the player.
  const state = Uint16Array.of(...board.balls, board.player)
  const child = state.slice()
  /** Open positions by their least total. The newest goes first, which dives at the goal. */
  const open: number[][] = []

  function offer(parent: number, push: number, pushes: number): void {
    const known = table.count
    const index = table.intern(child)
    if (index === known) table.bound[index] = bound(child)
    else if (table.pushes[index] <= pushes) return
    table.parent[index] = parent
    table.push[index] = push
    table.pushes[index] = pushes
    if (table.bound[index] < HOPELESS) (open[pushes + table.bound[index]] ??= []).push(index)
  }

  function expand(index: number): void {
    table.read(index, state)
    for (let i = 0; i < count; i++) hasBall[state[i]] = 1
    position.flood(state[count])
    const possible: number[] = []
    for (let i = 0; i < 4 * count; i++) {
      const target = state[i >> 2] + steps[i & 3]
      const isFree =
        !hasBall[target] && board.cells[target] !== Cell.Wall && board.cells[target] !== Cell.Dead
      if (isFree && position.reached(state[i >> 2] - steps[i & 3])) possible.push(i)
    }
    for (const i of possible) {
      const ball = state[i >> 2]
      const target = ball + steps[i & 3]
      position.moveBall(ball, target)
      if (!position.isDeadlocked(target)) {
        child.set(state)
        replaceSorted(child, count, i >> 2, target)
        child[count] = position.flood(ball)
        offer(index, 4 * ball + (i & 3), table.pushes[index] + 1)
      }
      position.moveBall(target, ball)
    }
    for (let i = 0; i < count; i++) hasBall[state[i]] = 0
  }

  offer(0, 0, 0)
  let [expanded, reported] = [0, 0]
  for (let total = 0; total < open.length; total++)
    while (open[total]?.length) {
      const index = open[total].pop()!
      const positions = table.count
      // A shorter way here was found after this entry was queued.
      if (table.pushes[index] + table.bound[index] < total) continue
      if (!table.bound[index])
        return { outcome: "solved", solution: spellOut(board, table, index), pushes: total, positions }
      if (positions > maxPositions) return { outcome: "memory limit", positions }
      if (++expanded % 32 === 0) {
        const elapsed = (performance.now() - started) / 1000
        if (elapsed >= reported) {
          reported = elapsed + PROGRESS_SECONDS
          options.onProgress?.({ positions, atLeast: total, seconds: elapsed })
        }
        if (elapsed >= seconds) return { outcome: "time limit", positions }
      }
      expand(index)
    }
  return { outcome: "no solution", positions: table.count }
}

export function solve(rows: string[], options?: SolveOptions): SolveResult {
  return solveBoard(analyse(rows), options)
}
