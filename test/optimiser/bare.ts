// Programs of one file, on the VM with no handheld around it.
import { withSourceLines } from "../../tools/compile/debug-info.ts"
import { loadRuntime } from "../../tools/compile/runtime.ts"
import { installProgram } from "../../tools/virtual/store-edit.ts"
import { Vm } from "../../tools/virtual/vm.ts"

const runtime = await loadRuntime()

/** The log up to the exception that ends the program, and that exception's stack. */
export function run({ image, debug }) {
  const log = []
  let nowMs = 0
  let hasStopped = false
  const hooks = { nowMs: () => nowMs, log: line => log.push(line), stopped: () => (hasStopped = true) }
  const vm = new Vm(runtime, installProgram(runtime, image), hooks)
  vm.start()
  for (; !hasStopped && nowMs < 600_000; nowMs += 10) vm.call.jd_em_process()
  return {
    printed: log.filter(line => line.startsWith(">")),
    stack: withSourceLines(log.join("\n"), debug).match(/at \w+ \(src.*\n.*/g),
  }
}

export const ENTRY = "src/main.ts"

export const sourcesOf = (text: string): Map<string, string> =>
  new Map([
    [ENTRY, text],
    ["devsconfig.json", "{}"],
    ["package.json", "{}"],
  ])
