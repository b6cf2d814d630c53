import assert from "node:assert/strict"
import { test } from "node:test"
import { analyse, Cell, replay } from "../../tools/games/sokoban/levels/level.ts"
import { solve } from "../../tools/games/sokoban/levels/solve.ts"
import { seededRandom } from "../../tools/virtual/random.ts"
import { BEND } from "./samples.ts"

/** The fewest pushes by plain search over single moves, with no pruning to get wrong. */
function fewestPushes(rows) {
  const { width, cells, player, balls } = analyse(rows)
  const seen = new Set()
  for (let pushes = 0, layer = [[player, balls]]; layer.length; pushes++) {
    const next = []
    for (const [at, balls] of layer) {
      const key = `${at} ${balls.toSorted()}`
      if (seen.has(key)) continue
      seen.add(key)
      if (balls.every(ball => cells[ball] === Cell.Goal)) return pushes
      for (const step of [-1, 1, -width, width]) {
        const isFree = square => cells[square] !== Cell.Wall && !balls.includes(square)
        if (isFree(at + step)) layer.push([at + step, balls])
        else if (balls.includes(at + step) && isFree(at + 2 * step))
          next.push([at + step, balls.map(ball => (ball === at + step ? ball + step : ball))])
      }
    }
    layer = next
  }
}

test("the solver agrees with plain search on random rooms", () => {
  const random = seededRandom(5)
  let solved = 0
  for (let round = 0; round < 250; round++) {
    const inside = Array(20).fill(" ")
    for (const piece of round % 2 ? "$$..@#" : "$$*..@#") {
      const squares = [...inside.keys()].filter(
        i => inside[i] === " " && (piece !== "$" || (i > 5 && i < 14 && (i % 5) % 4)),
      )
      inside[squares[Math.floor(random() * squares.length)]] = piece
    }
    const rows = [
      "#######",
      ...inside
        .join("")
        .match(/.{5}/g)
        .map(row => `#${row}#`),
      "#######",
    ]
    const { outcome, pushes, solution } = solve(rows)
    assert.equal(pushes, fewestPushes(rows), rows.join("\n"))
    assert.equal(outcome, pushes ? "solved" : "no solution")
    if (!solution) continue
    assert.deepEqual(replay(rows, solution), { moves: solution.length, pushes, solved: true })
    solved++
  }
  assert.ok(solved > 50 && solved <= 245, `both outcomes must be tried, and ${solved} were solved`)
})

test("walks between pushes are the shortest", () => assert.equal(solve(BEND).solution, "RurD"))

const wall = "#".repeat(42)
const MANY = [wall, `#@${" ".repeat(39)}#`, `#${"$".repeat(40)}#`, `#${".".repeat(40)}#`, wall]

test("a level with too many balls to pair with goals is still solved", () =>
  assert.equal(solve(MANY).pushes, 40))

test("the search stops at its limits, and reports progress", () => {
  const reports = []
  assert.equal(solve(MANY, { seconds: 0, onProgress: report => reports.push(report) }).outcome, "time limit")
  assert.equal(reports[0].atLeast, 40)
  assert.equal(solve(MANY, { maxPositions: 50 }).outcome, "memory limit")
})
