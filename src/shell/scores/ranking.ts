// The order of a leaderboard.
import { Ranking } from "../../engine/game"

export const ROW_COUNT = 5
export const NO_ROW = -1

export interface Row {
  name: number
  score: number
  /** In steps. A row with no clock is empty. */
  clock: number
}

export function isEmpty(row: Row): boolean {
  return row.clock === 0
}

/** Time breaks ties, and of two equal results the older stays ahead. */
function beats(ranking: Ranking, result: Row, other: Row): boolean {
  if (isEmpty(other)) return true
  if (ranking === Ranking.ShortestTime || result.score === other.score) return result.clock < other.clock
  return ranking === Ranking.FewestMoves ? result.score < other.score : result.score > other.score
}

/** Any points rank. Moves and time count only for a win. */
export function counts(ranking: Ranking, result: Row, isWon: boolean): boolean {
  return ranking === Ranking.HighestScore ? result.score > 0 : isWon
}

/** Puts a result in its place, so that the last row drops out. Gives that place, or `NO_ROW` if it earns none. */
export function addRow(rows: Row[], ranking: Ranking, result: Row): number {
  for (let place = 0; place < ROW_COUNT; place++) {
    if (!beats(ranking, result, rows[place])) continue
    for (let i = ROW_COUNT - 1; i > place; i--) rows[i] = rows[i - 1]
    rows[place] = result
    return place
  }
  return NO_ROW
}
