// The tables behind the hint, which src/games/sliding/hint.ts follows.
import { constantsModule } from "../../compile/module.ts"
import { SIDES } from "./sides.ts"

/**
 * The last two tiles of a line go home together, inside a window that is two cells wide and three deep. Its
 * slots count from their homes: 0 and 1, then 2 and 3, then 4 and 5.
 */
const SLOTS = 6
const NO_CELL = 255

function slotsBeside(slot: number): number[] {
  return [slot ^ 1, slot - 2, slot + 2].filter(other => other >= 0 && other < SLOTS)
}

/** For the slots of the pair and the gap, the gap's next slot on a shortest way home, by searching back from there. */
function pairMoves(): Uint8Array {
  const moves = new Uint8Array(SLOTS ** 3)
  const indexOf = ([first, second, gap]: number[]): number => (first * SLOTS + second) * SLOTS + gap
  const queue = [2, 3, 4, 5].map(gap => [0, 1, gap])
  const seen = new Set(queue.map(indexOf))
  for (const [first, second, gap] of queue)
    for (const next of slotsBeside(gap)) {
      const before = [first === next ? gap : first, second === next ? gap : second, next]
      if (seen.has(indexOf(before))) continue
      seen.add(indexOf(before))
      moves[indexOf(before)] = gap
      queue.push(before)
    }
  return moves
}

/** Rows and columns take turns, down to the last 2x2. Adds the size's windows to `windows`. */
function planFor(side: number, windows: number[]): Uint8Array {
  const plan: number[] = []
  const addLine = (start: number, length: number, along: number, across: number): void => {
    const pair = start + (length - 2) * along
    for (let cell = start; cell < pair; cell += along) plan.push(cell, 0)
    plan.push(pair, windows.length, pair + along, windows.length)
    for (let depth = 0; depth < SLOTS / 2; depth++)
      windows.push(pair + depth * across, pair + depth * across + along)
  }
  let corner = 0
  for (let length = side; length > 2; length--) {
    addLine(corner, length, 1, side)
    addLine(corner + side, length - 1, side, 1)
    corner += side + 1
  }
  plan.push(corner, 0, corner + 1, 0, corner + side, 0)
  return Uint8Array.from(plan)
}

/** The cells with a neighbour on their right, one bit each. */
function leftCells(side: number): number {
  let cells = 0
  for (let cell = 0; cell < side * side; cell++) if (cell % side < side - 1) cells |= 1 << cell
  return cells
}

export function generatePlans(): string {
  // A tile that goes home alone has the first window, which holds no cell.
  const windows: number[] = Array(SLOTS).fill(NO_CELL)
  const plans = SIDES.map(side => planFor(side, windows))
  const masks = Buffer.alloc(SIDES.length * 4)
  SIDES.forEach((side, mode) => masks.writeInt32LE(leftCells(side), mode * 4))
  return constantsModule({
    PLANS: plans,
    WINDOWS: Uint8Array.from(windows),
    PAIR_MOVES: pairMoves(),
    LEFT_CELLS: masks,
    SLOTS,
  })
}
