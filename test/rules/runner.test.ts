// The runner of the firmware's tests, in a maker's own folder.
import assert from "node:assert/strict"
import { join } from "node:path"
import { test } from "node:test"
import { writeWhole } from "../../tools/disk/files.ts"
import { testRules } from "../../tools/harness/rules/report.ts"
import { simulateWithStockTools } from "../../tools/harness/rules/stock.ts"
import { ROOT } from "../../tools/disk/paths.ts"
import { scratch } from "../support/cli.ts"

async function run(files, word, simulate = undefined) {
  const cwd = scratch()
  for (const [name, text] of Object.entries(files)) writeWhole(join(cwd, "src", "games", "mine", name), text)
  const lines = []
  process.chdir(cwd)
  const ok = await testRules([word], line => lines.push(line), simulate).finally(() => process.chdir(ROOT))
  return { ok, output: lines.join("\n") }
}

const SUMS = `import { expect, test } from "@devicescript/test"
test("right", () => expect(1 + 1).toBe(2))
test("wrong", () => expect(1 + 1).toBe(3))`

test("a failure is placed by file and line, and a file with no test fails", async () => {
  const { ok, output } = await run({ "sums.test.ts": SUMS, "empty.test.ts": "export {}" }, "mine/")
  assert.equal(ok, false)
  assert.match(output, /wrong\n {2}src\/games\/mine\/sums.test.ts:3: .*toBe/)
  assert.match(output, /empty.test.ts: it has no test/)
  assert.match(output, /\n1 passed, 2 failed$/)
})

test("files that share an image share no state, and one that throws as it starts fails alone", async () => {
  const counts = `// The file's own count.
import { expect, test } from "@devicescript/test"
import { state } from "./state"
const seen = ++state.count
test("first", () => expect(seen).toBe(1))`
  const files = { "a.test.ts": counts, "b.test.ts": `throw new Error("early")`, "c.test.ts": counts }
  const { output } = await run({ ...files, "state.ts": "export const state = { count: 0 }" }, "mine/")
  assert.match(
    output,
    /^ok .*a.test.ts \(1\)\nFAIL .*b.test.ts[^]*b.test.ts:1: .*early[^]*\nok .*c.test.ts \(1\)/,
  )
  assert.match(output, /\n2 passed, 1 failed$/)
})

test("a run that finds no test fails", async () => {
  const { ok, output } = await run({}, "nowhere")
  assert.equal(ok, false)
  assert.match(output, /"nowhere"[^]*\n0 passed, 0 failed$/)
})

test("the stock `devs run --test` runs a file of the games' own, and counts its tests", async () => {
  const lines = []
  assert.ok(await testRules(["2048/rules.test"], line => lines.push(line), simulateWithStockTools))
  assert.match(lines.at(-1), /^\d\d passed, 0 failed$/)
})

test("a test that fails under the stock `devs run --test` fails the run", async () => {
  const { ok, output } = await run({ "sums.test.ts": SUMS }, "mine/", simulateWithStockTools)
  assert.equal(ok, false)
  assert.match(output, /wrong\n {2}src\/games\/mine\/sums.test.ts.*toBe[^]*\n1 passed, 1 failed$/)
})
