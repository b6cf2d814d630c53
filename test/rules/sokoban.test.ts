import assert from "node:assert/strict"
import { writeFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { listFiles } from "../../tools/files.ts"
import { readCollection } from "../../tools/games/sokoban/levels/read.ts"
import { ROOT } from "../../tools/paths.ts"
import { dataFile, microbanSolutions, needsData } from "../levels/samples.ts"
import { scratch } from "../support/cli.ts"
import { runOnVm, runUnderDevs } from "../support/rules.ts"

const yard = join(scratch(), "yard.xsb")
writeFileSync(yard, ["#######", "#     #", "#@$ . #", "# $ . #", "#     #", "#######"].join("\n"))

const folder = join(ROOT, "src", "games", "sokoban", "levels")
const shipped = listFiles(folder).flatMap(name => readCollection(join(folder, name)).levels).length
/** A solution is its level's place in the added pack, its moves, its pushes and its letters. */
const given = solutions => ({
  "src/games/sokoban/given.ts": `export const SHIPPED = ${shipped}\nexport const SOLUTIONS = ${JSON.stringify(solutions)}`,
})

test("Sokoban rules", t => runUnderDevs(t, "games/sokoban/rules.test.ts", {}, { levels: [yard] }))
test("Sokoban properties", t =>
  runOnVm(t, "games/sokoban/properties.test.ts", given(["0 7 4 RRlldRR"]), { levels: [yard] }))

test("the outside Microban solutions", needsData, async t => {
  const path = dataFile("sokoban", "Microban.txt")
  const solutions = microbanSolutions()
  assert.deepEqual([readCollection(path).levels.length, solutions.length], [155, 152])
  const lines = solutions.map(({ index, moves, pushes, lurd }) => [index, moves, pushes, lurd].join(" "))
  await runOnVm(t, "games/sokoban/properties.test.ts", given(lines), { levels: [path] })
})
