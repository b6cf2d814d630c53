// Lower bounds on the pushes that a position needs. A push lowers each by at most 1, as A* requires.
import { goalsOf, pushDistances, type Board } from "./level.ts"

/** A bound this high means that some ball has no goal left to go to. */
export const HOPELESS = 1 << 20
/** Matching takes cubic time. */
const MAX_MATCHED = 24

/** Reads as many squares from the start of `balls` as the board has balls. */
export type Bound = (balls: ArrayLike<number>) => number

function nearestGoals(board: Board): Bound {
  const distances = pushDistances(board, goalsOf(board))
  return balls => {
    let sum = 0
    for (let i = 0; i < board.balls.length; i++)
      sum += distances[balls[i]] < 0 ? HOPELESS : distances[balls[i]]
    return sum
  }
}

/** The cheapest pairing of balls with goals, by the Hungarian method. Index 0 is its dummy. */
function matchedGoals(board: Board): Bound {
  const distances = goalsOf(board).map(goal => pushDistances(board, [goal]))
  const count = distances.length
  const [ballPrice, goalPrice, owner, previous, slack, seen] = Array.from(
    { length: 6 },
    () => new Int32Array(count + 1),
  )
  return balls => {
    for (let i = 0; i <= count; i++) ballPrice[i] = goalPrice[i] = owner[i] = 0
    for (let added = 1; added <= count; added++) {
      for (let i = 0; i <= count; i++) {
        slack[i] = 1 << 29
        seen[i] = 0
      }
      owner[0] = added
      let at = 0
      while (owner[at]) {
        seen[at] = 1
        const ball = owner[at]
        let next = 0
        for (let goal = 1; goal <= count; goal++) {
          if (seen[goal]) continue
          const distance = distances[goal - 1][balls[ball - 1]]
          const cost = (distance < 0 ? HOPELESS : distance) - ballPrice[ball] - goalPrice[goal]
          if (cost < slack[goal]) {
            slack[goal] = cost
            previous[goal] = at
          }
          if (!next || slack[goal] < slack[next]) next = goal
        }
        const least = slack[next]
        for (let goal = 0; goal <= count; goal++)
          if (seen[goal]) {
            ballPrice[owner[goal]] += least
            goalPrice[goal] -= least
          } else slack[goal] -= least
        at = next
      }
      for (; at; at = previous[at]) owner[at] = owner[previous[at]]
    }
    return 0 - goalPrice[0]
  }
}

export function lowerBound(board: Board): Bound {
  return board.balls.length <= MAX_MATCHED ? matchedGoals(board) : nearestGoals(board)
}
