// The firmware's rules against solutions that come from outside it.
import assert from "node:assert/strict"
import { writeFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { readCollection } from "../../tools/games/sokoban/levels/read.ts"
import { dataFile, microbanSolutions, needsData } from "../levels/samples.ts"
import { scratch } from "../support/cli.ts"
import { runProgram } from "../support/rules.ts"

/** A solution is its level's place in the pack, its moves, its pushes and its letters. */
function play(pack, size, solutions) {
  const given = `export const PACK_SIZE = ${size}\nexport const SOLUTIONS = ${JSON.stringify(solutions)}`
  return runProgram("solutions.ts", { games: ["sokoban"], content: { levels: [pack] } }, given)
}

test("a level of an added pack is won by its solution", async () => {
  const yard = join(scratch(), "yard.xsb")
  writeFileSync(yard, ["#######", "#     #", "#@$ . #", "# $ . #", "#     #", "#######"].join("\n"))
  await play(yard, 1, ["0 7 4 RRlldRR"])
})

test("the outside Microban solutions win with their stated counts", needsData, async () => {
  const path = dataFile("sokoban", "Microban.txt")
  const solutions = microbanSolutions()
  assert.deepEqual([readCollection(path).levels.length, solutions.length], [155, 152])
  const lines = solutions.map(({ index, moves, pushes, lurd }) => [index, moves, pushes, lurd].join(" "))
  await play(path, 155, lines)
})
