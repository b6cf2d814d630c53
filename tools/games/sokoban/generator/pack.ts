// The plan of the Meadow pack.
import type { Collection } from "../levels/level.ts"
import { evolve, type Plan, type Puzzle } from "./evolve.ts"
import { draw, shapeOf } from "./shape.ts"

export const LEVEL_COUNT = 60

/** Seeds whose levels met their plan but were dull, or too like another, when printed. */
const DROPPED_SEEDS = new Set([300, 700, 2300])

/** Each stage runs up to its `last` slot, where it reaches its `difficulty`, and takes its rooms in turn. */
const STAGES = [
  { last: 1, difficulty: 6, balls: [1], minPushes: 2, rooms: ["7x4"] },
  { last: 4, difficulty: 14, balls: [1], minPushes: 3, rooms: ["7x6", "8x6", "7x7"] },
  { last: 16, difficulty: 34, balls: [2], minPushes: 5, rooms: ["7x6", "8x7", "7x7", "9x6", "9x7"] },
  { last: 36, difficulty: 58, balls: [3], minPushes: 10, rooms: ["8x7", "9x7", "7x8", "10x7", "8x8", "9x8"] },
  { last: 50, difficulty: 76, balls: [4], minPushes: 20, rooms: ["9x7", "8x8", "10x7", "9x8", "11x7"] },
  {
    last: 60,
    difficulty: 94,
    balls: [5, 4, 5],
    minPushes: 24,
    rooms: ["9x8", "10x8", "11x7", "9x9", "10x7"],
  },
]

/** `slot` counts from 1. */
function planOf(slot: number): Plan {
  const at = STAGES.findIndex(({ last }) => slot <= last)
  const { last, difficulty, balls, minPushes, rooms } = STAGES[at]
  const before = STAGES[at - 1] ?? { last: 0, difficulty: 0 }
  const [width, height] = rooms[slot % rooms.length].split("x").map(Number)
  const rise = ((difficulty - before.difficulty) * (slot - before.last)) / (last - before.last)
  return { width, height, balls: balls[slot % balls.length], minPushes, difficulty: before.difficulty + rise }
}

/** The level from the first of the slot's seeds that meets the plan and is not dropped. */
export function fillSlot(slot: number): Puzzle & { seed: number } {
  const plan = planOf(slot)
  for (let seed = 100 * slot; seed < 100 * (slot + 1); seed++) {
    if (DROPPED_SEEDS.has(seed)) continue
    const puzzle = evolve(plan, seed)
    if (puzzle.pushes >= plan.minPushes && Math.abs(puzzle.difficulty - plan.difficulty) <= 2.5)
      return { ...puzzle, seed }
  }
  throw new Error(`No seed meets the plan of slot ${slot}.`)
}

export function assemble(puzzles: (Puzzle & { seed: number })[]): Collection {
  const shapes = puzzles.map(({ board }) => shapeOf(board))
  const repeat = puzzles.find((_, i) => shapes.indexOf(shapes[i]) < i)
  if (repeat) throw new Error(`Seed ${repeat.seed} repeats an earlier level: drop it.`)
  const author = "Generated"
  const levels = puzzles
    .toSorted((a, b) => a.difficulty - b.difficulty)
    .map(({ board, solution }, i) => ({
      number: i + 1,
      title: `${i + 1}`,
      author,
      line: 0,
      rows: draw(board),
      solution,
    }))
  return { title: "Meadow", author, levels, problems: [] }
}
