// A program does the same with and without the optimiser.
import assert from "node:assert/strict"
import { readFileSync } from "node:fs"
import { test } from "node:test"
import { compileCached } from "../../tools/compile/build.ts"
import { measure } from "../../tools/compile/sizes.ts"
import { ENTRY, run, sourcesOf } from "./bare.ts"

const sources = sourcesOf(readFileSync(new URL("programs/tricky.ts", import.meta.url), "utf8"))
const plain = await compileCached(sources, ENTRY, { unoptimised: true })
const optimised = await compileCached(sources, ENTRY)

test("order of evaluation, loops, recursion, exceptions, closures and waits are kept", () => {
  const { printed } = run(plain)
  assert.match(printed.at(-1), /across a wait: undefined 4/)
  assert.deepEqual(run(optimised).printed, printed)
})

test("a stack names the functions and lines of the source, though they were inlined", () => {
  const { stack } = run(optimised)
  assert.deepEqual(stack, run(plain).stack)
  assert.match(stack[0], /at innermost \(src\/main.ts:\d+\)\n +const field = object.field/)
  assert.match(stack[1], /at outer /)
  const { origins, functions } = optimised.debug
  const inlined = origins.filter(({ owner }) => functions[owner].name === "innermost")
  assert.ok(inlined.length > 0 && inlined.every(({ caller }) => caller !== undefined))
})

test("the code is smaller", () => {
  assert.ok(measure(optimised).codeUsed < 0.85 * measure(plain).codeUsed)
})
