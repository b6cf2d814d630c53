// Reports each test in src as one of ours.
import assert from "node:assert/strict"
import { describe, test } from "node:test"
import { findTestFiles, runTestFiles } from "../../tools/harness/rules/run.ts"
import { findProject } from "../../tools/project/project.ts"
import { failIfFailed } from "../support/rules.ts"

const project = findProject()
const files = findTestFiles(project)
assert.ok(files.length, "src has no tests")

const all = []
for await (const found of runTestFiles(project, files)) all.push(found)
for (const { file, results } of all)
  describe(file, () => {
    for (const result of results) test(result.name, () => failIfFailed(result))
  })
