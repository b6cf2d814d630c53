import assert from "node:assert/strict"
import { join } from "node:path"
import { test } from "node:test"
import { readText } from "../../tools/disk/files.ts"
import { ROOT } from "../../tools/disk/paths.ts"
import { measureCalls } from "../../tools/repo/docs/call-costs.ts"
import { SAMPLES } from "../../tools/repo/docs/call-samples.ts"
import { engineModules, referencePage, staleCosts } from "../../tools/repo/docs/reference.ts"

const modules = await engineModules()
const page = readText(join(ROOT, "docs", "reference.md"))

test("the reference is what the engine's comments give, but for its figures", () => {
  const withoutFigures = text => text.replace(/\| (under )?[\d.]+ ms/g, "| ms")
  const costs = new Map(Object.keys(SAMPLES).map(name => [name, 1]))
  assert.equal(withoutFigures(page), withoutFigures(referencePage(modules, costs)), "npm run docs")
})

const measured = await measureCalls(modules)

test("its costs are those that the calls have now", () => {
  assert.deepEqual(staleCosts(page, measured), [], "npm run docs")
})

test("a cost is stale once it has moved far, either way, or is missing", () => {
  const fresh = referencePage(modules, measured)
  const staleAt = factor => staleCosts(fresh, new Map(measured).set("text", measured.get("text") * factor))
  assert.deepEqual(
    [0.6, 0.9, 1.1, 1.5].map(factor => staleAt(factor).length),
    [1, 0, 0, 1],
  )
  assert.match(staleAt(2)[0], /^text: /)
  assert.equal(staleCosts("", measured).length, Object.keys(SAMPLES).length)
})

test("it has the games' calls, and neither the shell's nor deprecated ones", () => {
  for (const name of ["choose(", "saveRecord(", "paint(", "setUp?:"])
    assert.ok(page.includes(`| \`${name}`), name)
  for (const name of ["tickClock", "takeSnapshot", "barFigure", "addPress", "figuresDue"])
    assert.ok(!page.includes(name), name)
})

test("ten things come first, and every module follows once, a new one too", () => {
  const all = [...modules, { name: "novel", entries: [] }]
  const fresh = referencePage(all, measured)
  assert.equal(fresh.split("\n## ")[1].match(/\]\(#\w+\)/g).length, 10)
  const headings = [...fresh.matchAll(/^### (.*)/gm)].map(([, name]) => name)
  assert.deepEqual(headings.toSorted(), all.map(({ name }) => name).sort())
  assert.deepEqual([headings[0], headings.at(-1)], ["game", "novel"])
})

test("a call with no comment or no cost stops the page", () => {
  const call = { name: "novel", signature: "novel(): void", comment: "New.", isCall: true, members: [] }
  const pageOf = entry => () => referencePage([{ name: "canvas", entries: [entry] }], new Map())
  assert.throws(pageOf(call), /novel: add it to/)
  assert.throws(pageOf({ ...call, comment: "" }), /novel: give it a comment/)
})
