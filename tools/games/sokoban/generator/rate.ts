// Measures a puzzle by its fewest-pushes solution.
import { lowerBound } from "../levels/bound.ts"
import { Cell, LURD, steps, type Board } from "../levels/level.ts"
import { solveBoard } from "../levels/solve.ts"

export interface Rating {
  solution: string
  pushes: number
  /** How many the solver looked at. */
  positions: number
  /** Grows with what a player must think of, not with the length of the solution. */
  difficulty: number
  /** Grows with what makes a level a chore or an eyesore. */
  dullness: number
}

/** How many places a block of floor of this size fits. */
function openBlocks({ width, cells }: Board, across: number, down: number): number {
  let count = 0
  for (let corner = 0; corner < cells.length; corner++) {
    let at = 0
    while (
      at < across * down &&
      cells[corner + Math.floor(at / across) * width + (at % across)] >= Cell.Floor
    )
      at++
    if (at === across * down) count++
  }
  return count
}

function roomDullness(board: Board): number {
  const { width, cells, balls } = board
  const around = steps(width)
  let dullness = 1.5 * openBlocks(board, 3, 3) + 3 * (openBlocks(board, 4, 3) + openBlocks(board, 3, 4))
  cells.forEach((cell, square) => {
    if (cell < Cell.Floor) return
    const isNook =
      cell === Cell.Dead && around.filter(step => cells[square + step] === Cell.Wall).length === 3
    // Goals side by side make a picture, and a question of order.
    const isLoneGoal = cell === Cell.Goal && around.every(step => cells[square + step] !== Cell.Goal)
    dullness += 0.15 + (isNook ? 2 : 0) + (isLoneGoal ? 0.5 : 0)
  })
  return dullness + 1.5 * balls.filter(ball => cells[ball] === Cell.Goal).length
}

/** Nothing if the board is not solved within `maxPositions`. */
export function rate(board: Board, maxPositions: number): Rating | undefined {
  const result = solveBoard(board, { maxPositions })
  if (result.outcome !== "solved") return undefined
  const { solution, pushes, positions } = result
  const around = steps(board.width)
  const unmoved = new Set(board.balls)
  let [player, lastBall, lastStep] = [board.player, -1, 0]
  let [changes, turns, straight, hauls] = [0, 0, 0, 0]
  for (const letter of solution) {
    const step = around[LURD.indexOf(letter.toLowerCase())]
    player += step
    if (LURD.includes(letter)) continue
    straight = player === lastBall && step === lastStep ? straight + 1 : 1
    if (player !== lastBall) changes++
    else if (step !== lastStep) turns++
    if (straight > 3) hauls++
    unmoved.delete(player)
    lastBall = player + step
    lastStep = step
  }
  // A push away from the goals costs two over the bound.
  const detours = (pushes - lowerBound(board)(board.balls)) / 2
  const trudge = Math.max(0, solution.length - 3.5 * pushes - 5)
  return {
    solution,
    pushes,
    positions,
    difficulty: Math.round(10 * (1.5 * changes + 0.7 * turns + 2 * detours + 2 * Math.log2(positions))) / 10,
    dullness: roomDullness(board) + 1.5 * hauls + 0.15 * trudge + 8 * unmoved.size,
  }
}
