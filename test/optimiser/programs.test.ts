// A program does the same with and without the optimiser.
import assert from "node:assert/strict"
import { readFileSync } from "node:fs"
import { test } from "node:test"
import { compileCached } from "../../tools/compile/build.ts"
import { withSourceLines } from "../../tools/compile/debug-info.ts"
import { loadRuntime } from "../../tools/compile/runtime.ts"
import { measure } from "../../tools/compile/sizes.ts"
import { installProgram } from "../../tools/virtual/store-edit.ts"
import { Vm } from "../../tools/virtual/vm.ts"

const runtime = await loadRuntime()

/** The log up to the exception that ends the program, and that exception's stack. */
function run({ image, debug }) {
  const log = []
  let nowMs = 0
  let hasStopped = false
  const hooks = { nowMs: () => nowMs, log: line => log.push(line), stopped: () => (hasStopped = true) }
  const vm = new Vm(runtime, installProgram(runtime, image), hooks)
  vm.start()
  for (; !hasStopped && nowMs < 60_000; nowMs += 10) vm.call.jd_em_process()
  return {
    printed: log.filter(line => line.startsWith(">")),
    stack: withSourceLines(log.join("\n"), debug).match(/at \w+ \(src.*\n.*/g),
  }
}

async function bothWays(text) {
  const sources = new Map([
    ["src/main.ts", text],
    ["devsconfig.json", "{}"],
    ["package.json", "{}"],
  ])
  const plain = await compileCached(sources, "src/main.ts", { unoptimised: true })
  return { plain, optimised: await compileCached(sources, "src/main.ts") }
}

const { plain, optimised } = await bothWays(
  readFileSync(new URL("programs/tricky.ts", import.meta.url), "utf8"),
)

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
