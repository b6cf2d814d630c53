import { describe, expect, test } from "@devicescript/test"
import { Ranking } from "../../engine/game"
import { addRow, counts, NO_ROW, Row, ROW_COUNT } from "./ranking"

const result = (score: number, clock: number): Row => ({ name: 0, score, clock })

/** Adds results given as score and clock, and gives the place that each took. */
function placesOf(ranking: Ranking, results: number[][], rows: Row[] = []) {
  for (let i = 0; i < ROW_COUNT; i++) rows[i] = result(0, 0)
  return results.map(pair => addRow(rows, ranking, result(pair[0], pair[1]))).join()
}

const MIXED = [
  [20, 50],
  [30, 60],
  [10, 55],
  [20, 40],
  [20, 40],
]

describe("a leaderboard", () => {
  test("ranks by points, then by time, then by age", () =>
    expect(placesOf(Ranking.HighestScore, MIXED)).toBe("0,0,2,1,2"))

  test("ranks by fewest moves", () => expect(placesOf(Ranking.FewestMoves, MIXED)).toBe("0,1,0,1,2"))

  test("ranks by time alone", () => expect(placesOf(Ranking.ShortestTime, MIXED)).toBe("0,1,1,0,1"))

  test("when full, drops its last row for a better result and refuses a worse one", () => {
    const rows: Row[] = []
    placesOf(Ranking.HighestScore, MIXED, rows)
    expect(addRow(rows, Ranking.HighestScore, result(10, 55))).toBe(NO_ROW)
    expect(addRow(rows, Ranking.HighestScore, result(25, 1))).toBe(1)
    expect(rows.map(row => row.score).join()).toBe("30,25,20,20,20")
  })

  test("takes any points, but moves and time only from a win", () => {
    expect(counts(Ranking.HighestScore, result(1, 9), false)).toBe(true)
    expect(counts(Ranking.HighestScore, result(0, 9), true)).toBe(false)
    expect(counts(Ranking.ShortestTime, result(1, 9), false)).toBe(false)
    expect(counts(Ranking.FewestMoves, result(1, 9), true)).toBe(true)
  })
})
