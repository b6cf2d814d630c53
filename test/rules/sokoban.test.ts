import assert from "node:assert/strict"
import { readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { listFiles } from "../../tools/files.ts"
import { readCollection } from "../../tools/levels/read.ts"
import { ROOT } from "../../tools/paths.ts"
import { scratch } from "../support/cli.ts"
import { runOnVm, runUnderDevs } from "../support/rules.ts"

const yard = join(scratch(), "yard.xsb")
writeFileSync(yard, ["#######", "#     #", "#@$ . #", "# $ . #", "#     #", "#######"].join("\n"))

const folder = join(ROOT, "assets", "levels")
const shipped = listFiles(folder).flatMap(name => readCollection(join(folder, name)).levels).length
/** A solution is its level's place in the added pack, its moves, its pushes and its letters. */
const given = solutions => ({
  "test/rules/given.ts": `export const SHIPPED = ${shipped}\nexport const SOLUTIONS = ${JSON.stringify(solutions)}`,
})

test("Sokoban rules", t => runUnderDevs(t, "sokoban.rules.ts", {}, { levels: [yard] }))
test("Sokoban properties", t =>
  runOnVm(t, "sokoban.properties.ts", given(["0 7 4 RRlldRR"]), { levels: [yard] }))

const data = process.env.POCKET_ARCADE_TEST_DATA
test("the outside Microban solutions", { skip: !data && "POCKET_ARCADE_TEST_DATA is not set" }, async t => {
  const path = join(data, "sokoban", "Microban.txt")
  const { levels } = readCollection(path)
  const solutions = readFileSync(join(data, "sokoban", "Microban.lurd.tsv"), "utf8")
    .trim()
    .split("\n")
    .slice(1)
  assert.deepEqual([levels.length, solutions.length], [155, 152])
  const lines = solutions.map(line => line.replace(/^\d+/, number => number - 1).replaceAll("\t", " "))
  await runOnVm(t, "sokoban.properties.ts", given(lines), { levels: [path] })
})
