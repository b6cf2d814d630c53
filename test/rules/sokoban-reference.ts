// Sokoban's warnings worked out another way than the firmware's, and a search that proves them right.
import { analyse, Cell, LURD, steps } from "../../tools/games/sokoban/levels/level.ts"

/** Calls every ball frozen, and lets go of those with a free axis until none is left. Gives those off their goals. */
export function frozenBalls({ width, cells }, balls) {
  const frozen = new Set(balls)
  const isSolid = square => cells[square] === Cell.Wall || frozen.has(square)
  const isFree = (ball, step) =>
    !isSolid(ball - step) &&
    !isSolid(ball + step) &&
    (cells[ball - step] !== Cell.Dead || cells[ball + step] !== Cell.Dead)
  for (let size = -1; size !== frozen.size;) {
    size = frozen.size
    for (const ball of frozen) if (isFree(ball, 1) || isFree(ball, width)) frozen.delete(ball)
  }
  return [...frozen].filter(ball => cells[ball] !== Cell.Goal)
}

/** The position after a step, or nothing if that is blocked. */
function after({ cells }, { player, balls }, step) {
  const next = player + step
  if (cells[next] === Cell.Wall) return undefined
  if (!balls.includes(next)) return { player: next, balls }
  if (cells[next + step] === Cell.Wall || balls.includes(next + step)) return undefined
  return { player: next, balls: balls.map(ball => (ball === next ? next + step : ball)) }
}

/** Tries every position that can be reached, knowing nothing of dead squares or frozen balls. */
export function canBeWon(board, start) {
  const keyOf = ({ player, balls }) => `${player} ${balls.toSorted()}`
  const seen = new Map([[keyOf(start), start]])
  for (const position of seen.values()) {
    if (position.balls.every(ball => board.cells[ball] === Cell.Goal)) return true
    for (const step of steps(board.width)) {
      const next = after(board, position, step)
      if (next && !seen.has(keyOf(next))) seen.set(keyOf(next), next)
    }
  }
  return false
}

/** Random moves, and undos written "z", each with the position that it leads to. */
export function wander(rows, length, random) {
  const board = analyse(rows)
  const trail = [{ player: board.player, balls: board.balls }]
  const moves = []
  while (moves.length < length) {
    if (trail.length > 1 && random() < 0.2) {
      trail.pop()
      moves.push({ letter: "z", position: trail.at(-1) })
      continue
    }
    const way = Math.floor(random() * 4)
    const position = after(board, trail.at(-1), steps(board.width)[way])
    if (!position) continue
    trail.push(position)
    moves.push({ letter: LURD[way], position })
  }
  return { board, moves }
}
