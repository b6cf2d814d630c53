// Runs test programs that are written in DeviceScript, and reports each of their tests as one of ours.
import assert from "node:assert/strict"
import { compileCached, gatherSources } from "../../tools/compile/build.ts"
import { devs, inScratchFolder } from "../../tools/compile/compiler.ts"
import { withSourceLines } from "../../tools/compile/debug-info.ts"
import { loadRuntime } from "../../tools/compile/runtime.ts"
import { installProgram } from "../../tools/virtual/store-edit.ts"
import { Vm } from "../../tools/virtual/vm.ts"

/** The firmware and the test programs, with `extra` files made for the occasion. */
async function testSources(extra = {}, options = {}) {
  const { sources } = await gatherSources(options)
  return new Map([...sources, ...Object.entries(extra)])
}

async function report(t, log) {
  const [, total, passed] =
    /tests: (\d+), pass: (\d+), error/.exec(log) ?? assert.fail(`the tests did not finish:\n${log}`)
  // A test's name is logged with an indent, and what went wrong follows it.
  const parts = log.split(/^(?:.*> {3}| +WASM> {3})/m).slice(1)
  assert.ok(+total > 0, "no test ran")
  assert.equal(parts.length, +total, log)
  for (const part of parts)
    await t.test(part.split("\n")[0], () => assert.doesNotMatch(part.split("tests: ")[0], /Exception/))
  assert.equal(passed, total)
}

/** Under the stock `devs run`, which collects garbage at every allocation. */
export async function runUnderDevs(t, file, extra, options) {
  const args = ["run", `src/${file}`, "--test", "--test-self-exit", "--test-timeout", "240000"]
  const { output } = await inScratchFolder(await testSources(extra, options), folder => devs(folder, ...args))
  await report(t, output)
}

/** On the same VM without that stress, for long seeded runs. Gives the log. */
export async function runOnVm(t, file, extra, options) {
  const { image, debug } = await compileCached(await testSources(extra, options), `src/${file}`)
  const runtime = await loadRuntime()
  const log = []
  let nowMs = 0
  let stopped = false
  const host = { nowMs: () => nowMs, log: line => log.push(line), stopped: () => (stopped = true) }
  const vm = new Vm(runtime, installProgram(runtime, image), host)
  vm.start()
  for (; !stopped && nowMs < 1e8; nowMs += 10) vm.call.jd_em_process()
  await report(t, withSourceLines(log.join("\n"), debug))
  return log.join("\n")
}
