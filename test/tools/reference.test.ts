import assert from "node:assert/strict"
import { join } from "node:path"
import { test } from "node:test"
import { readText } from "../../tools/disk/files.ts"
import { ROOT } from "../../tools/disk/paths.ts"
import { SAMPLES } from "../../tools/repo/docs/call-samples.ts"
import { engineModules, referencePage } from "../../tools/repo/docs/reference.ts"

const modules = await engineModules()
const page = readText(join(ROOT, "docs", "reference.md"))

test("the reference is what the engine's comments give, but for its figures", () => {
  const withoutFigures = text => text.replace(/\| (under )?[\d.]+ ms/g, "| ms")
  const costs = new Map(Object.keys(SAMPLES).map(name => [name, 1]))
  assert.equal(withoutFigures(page), withoutFigures(referencePage(modules, costs)), "npm run docs")
})

test("it has the games' calls, and neither the shell's nor deprecated ones", () => {
  for (const name of ["choose(", "saveRecord(", "paint(", "setUp?:"])
    assert.ok(page.includes(`| \`${name}`), name)
  for (const name of ["tickClock", "takeSnapshot", "barFigure", "addPress", "figuresDue"])
    assert.ok(!page.includes(name), name)
})

test("a call with no comment or no cost stops the page", () => {
  const call = { name: "novel", signature: "novel(): void", comment: "New.", isCall: true, members: [] }
  const pageOf = entry => () => referencePage([{ name: "canvas", entries: [entry] }], new Map())
  assert.throws(pageOf(call), /novel: add it to/)
  assert.throws(pageOf({ ...call, comment: "" }), /novel: give it a comment/)
})
