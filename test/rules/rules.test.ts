// Reports each test in src as one of ours.
import assert from "node:assert/strict"
import { describe, test } from "node:test"
import { compileCached } from "../../tools/compile/build.ts"
import { checkLimits, measure } from "../../tools/compile/sizes.ts"
import { ENTRY, withSharedEntry } from "../../tools/harness/rules/entry.ts"
import { findTestFiles, runTestFiles } from "../../tools/harness/rules/run.ts"
import { simulate } from "../../tools/harness/rules/simulator.ts"
import { findProject } from "../../tools/project/project.ts"
import { failIfFailed } from "../support/rules.ts"

const project = findProject()
const files = findTestFiles(project)
assert.ok(files.length, "src has no tests")

const programs = []
function noteAndSimulate(sources, together) {
  if (together.length > 1) programs.push(withSharedEntry(sources, together))
  return simulate(sources, together)
}

const all = []
for await (const found of runTestFiles(project, files, noteAndSimulate)) all.push(found)
for (const { file, results } of all)
  describe(file, () => {
    for (const result of results) test(result.name, () => failIfFailed(result))
  })

// Where they cannot, they pass all the same, at a compile each.
test("each game's files share one image", async () => {
  assert.ok(programs.length >= 5)
  for (const program of programs) checkLimits(measure(await compileCached(program, ENTRY)), [])
})
