// The firmware's rules against solutions that come from outside it.
import assert from "node:assert/strict"
import { writeFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { byColumn } from "../../tools/games/sokoban/pack.ts"
import { seededRandom } from "../../tools/virtual/random.ts"
import { canBeWon, frozenBalls, wander } from "./sokoban-reference.ts"
import { readCollection } from "../../tools/games/sokoban/levels/read.ts"
import { dataFile, microbanSolutions, needsData } from "../levels/samples.ts"
import { scratch } from "../support/cli.ts"
import { runProgram } from "../support/rules.ts"

/** A solution is its level's place in the pack, its moves, its pushes and its letters. */
function play(pack, size, solutions, walks = []) {
  const given = `export const PACK_SIZE = ${size}\nexport const SOLUTIONS = ${JSON.stringify(solutions)}
export const WALKS: string[] = ${JSON.stringify(walks)}`
  return runProgram("solutions.ts", { games: ["sokoban"], content: { levels: [pack] } }, given)
}

const YARD = ["#######", "#     #", "#@$ . #", "# $ . #", "#     #", "#######"]
const NOOK = ["#######", "#.   .#", "# $ $ #", "#  $  #", "#.# @ #", "#######"]
const CROWD = [
  "#########",
  "#.. . ..#",
  "# $ $ $ #",
  "#  $@$ .#",
  "#.$ $#$ #",
  "#  $ $ .#",
  "# .   . #",
  "#########",
]

test("an added level is won by its solution, and frozen balls are those of the reference", async () => {
  const pack = join(scratch(), "yard.xsb")
  const levels = [YARD, NOOK, CROWD]
  writeFileSync(pack, levels.map(rows => rows.join("\n")).join("\n\n"))
  const random = seededRandom(1)
  const walks = []
  const seen = { groups: 0, proofs: 0 }
  for (let round = 0; round < 45; round++) {
    const place = round % levels.length
    const { board, moves } = wander(levels[place], 90, random)
    const words = moves.map(({ letter, position }) => {
      const frozen = frozenBalls(board, position.balls)
      if (frozen.length > 1) seen.groups++
      return letter + frozen.map(ball => byColumn(board, ball)).sort((a, b) => a - b)
    })
    walks.push([place, ...words].join(" "))
    const warned = moves.find(({ position }) => frozenBalls(board, position.balls).length > 0)
    if (!warned || levels[place] === CROWD) continue
    assert.ok(!canBeWon(board, warned.position), `round ${round}`)
    assert.ok(canBeWon(board, board))
    seen.proofs++
  }
  assert.ok(seen.groups > 300 && seen.proofs > 10, JSON.stringify(seen))
  await play(pack, levels.length, ["0 7 4 RRlldRR"], walks)
})

test("the outside Microban solutions win with their stated counts, and no warning", needsData, async () => {
  const path = dataFile("sokoban", "Microban.txt")
  const solutions = microbanSolutions()
  assert.deepEqual([readCollection(path).levels.length, solutions.length], [155, 152])
  const lines = solutions.map(({ index, moves, pushes, lurd }) => [index, moves, pushes, lurd].join(" "))
  await play(path, 155, lines)
})
