// Grows one puzzle by simulated annealing. Every budget is a count, so a seed always gives the same level.
import { seededRandom } from "../../../virtual/random.ts"
import { BrokenLevel } from "../levels/broken.ts"
import { analyse, Cell, steps, type Board } from "../levels/level.ts"
import { rate, type Rating } from "./rate.ts"
import { draw } from "./shape.ts"

export interface Plan {
  /** The room to work in, with its walls. */
  width: number
  height: number
  balls: number
  minPushes: number
  difficulty: number
}

export interface Puzzle extends Rating {
  board: Board
}

interface Candidate extends Puzzle {
  /** The board before cropping, with wall in place of the outside. */
  room: Board
  fitness: number
}

/** The work for a one-ball level, in solver positions. A round costs `ROUND_WORK` on top of its search. */
const WORK = 60_000
const ROUND_WORK = 25
export const MAX_POSITIONS = 8000

function fitness({ board, difficulty, dullness, pushes }: Puzzle, plan: Plan): number {
  const unused = plan.width - board.width + plan.height - board.height
  const short = Math.max(0, plan.minPushes - pushes)
  return -Math.abs(difficulty - plan.difficulty) - dullness - 1.5 * unused - short
}

function judge(room: Board, plan: Plan): Candidate | undefined {
  try {
    const board = analyse(draw(room))
    const rating = board.balls.length === plan.balls && rate(board, MAX_POSITIONS)
    if (rating) return { ...rating, board, room, fitness: fitness({ ...rating, board }, plan) }
  } catch (error) {
    if (!(error instanceof BrokenLevel)) throw error
  }
  return undefined
}

function innerSquares({ width, height }: Plan): number[] {
  const across = width - 2
  return Array.from({ length: across * (height - 2) }, (_, i) => width + 1 + i + 2 * Math.floor(i / across))
}

type Pick = <T>(from: T[]) => T

/** Scatters walls, and puts each goal beside its ball so that the room has a fair chance of a solution. */
function randomRoom(plan: Plan, pick: Pick): Board {
  const { width, height } = plan
  const inner = innerSquares(plan)
  const cells = new Uint8Array(width * height).fill(Cell.Wall)
  for (const square of inner) cells[square] = pick([Cell.Wall, Cell.Floor, Cell.Floor, Cell.Floor])
  const balls = Array.from({ length: plan.balls }, () => pick(inner))
  for (const ball of balls) {
    const step = pick(steps(width).filter(step => inner.includes(ball + step)))
    cells[ball] = Cell.Floor
    cells[ball + step] = Cell.Goal
  }
  return { width, height, cells, balls, player: pick(inner) }
}

function mutate(room: Board, inner: number[], pick: Pick): Board {
  const next = { ...room, cells: room.cells.slice(), balls: [...room.balls] }
  const { cells, balls } = next
  const isEmpty = (square: number): boolean => square !== next.player && !balls.includes(square)
  const free = inner.filter(square => cells[square] !== Cell.Wall && isEmpty(square))
  const change = pick(["wall", "wall", "wall", "ball", "ball", "goal", "goal", "player"] as const)
  if (change === "wall") {
    const square = pick(inner.filter(square => cells[square] !== Cell.Goal && isEmpty(square)))
    cells[square] = cells[square] === Cell.Wall ? Cell.Floor : Cell.Wall
  } else if (change === "goal") {
    cells[pick(inner.filter(square => cells[square] === Cell.Goal))] = Cell.Floor
    cells[pick(inner.filter(square => cells[square] === Cell.Floor))] = Cell.Goal
  } else if (change === "ball") balls[balls.indexOf(pick(balls))] = pick(free)
  else next.player = pick(free)
  return next
}

/** Walls up each square that the puzzle is no worse without. */
function trim(best: Candidate, plan: Plan): Candidate {
  for (const square of innerSquares(plan)) {
    if (best.room.cells[square] !== Cell.Floor) continue
    const trimmed = judge({ ...best.room, cells: best.room.cells.with(square, Cell.Wall) }, plan)
    if (trimmed && trimmed.fitness > best.fitness) return trim(trimmed, plan)
  }
  return best
}

export function evolve(plan: Plan, seed: number): Puzzle {
  const random = seededRandom(seed)
  const pick: Pick = from => from[Math.floor(random() * from.length)]
  const inner = innerSquares(plan)
  let current: Candidate | undefined
  while (!current) current = judge(randomRoom(plan, pick), plan)
  let best = current
  const budget = WORK * plan.balls ** 2.5
  for (let work = 0; work < budget; work += ROUND_WORK + current.positions) {
    let room = mutate(current.room, inner, pick)
    if (random() < 0.4) room = mutate(room, inner, pick)
    const next = judge(room, plan)
    const tolerance = (2 + plan.difficulty / 10) * (1 - work / budget) * random() ** 2
    if (next && next.fitness >= current.fitness - tolerance) current = next
    if (current.fitness > best.fitness) best = current
  }
  return trim(best, plan)
}
