// Compiles one test file and runs it on the simulator's VM.
// `devs run --test` has the same VM, but it collects garbage at every allocation, which makes
// property tests slow, and it takes only half the image that a board does.
import { compileCached } from "../../compile/build.ts"
import type { Sources } from "../../compile/compiler.ts"
import { withSourceLines } from "../../compile/debug-info.ts"
import { loadRuntime } from "../../compile/runtime.ts"
import { checkLimits, measure } from "../../compile/sizes.ts"
import { installProgram } from "../../virtual/store-edit.ts"
import { Vm } from "../../virtual/vm.ts"
import { ENTRY, withEntry } from "./entry.ts"

const TICK_MS = 10
/** A file that takes longer is taken to hang. */
const PATIENCE_MS = 180_000

/** Gives the log, with stack frames as files and lines. */
export async function simulate(sources: Sources, file: string): Promise<string> {
  const compiled = await compileCached(withEntry(sources, file), ENTRY)
  checkLimits(measure(compiled), [])
  const runtime = await loadRuntime()
  const log: string[] = []
  let nowMs = 0
  let hasStopped = false
  const vm = new Vm(runtime, installProgram(runtime, compiled.image), {
    nowMs: () => nowMs,
    log: line => log.push(line),
    stopped: () => (hasStopped = true),
  })
  vm.start()
  const giveUpAt = Date.now() + PATIENCE_MS
  for (; !hasStopped && Date.now() < giveUpAt; nowMs += TICK_MS) vm.call.jd_em_process()
  if (!hasStopped) log.push(`! It was still running after ${PATIENCE_MS / 1000} s.`)
  return withSourceLines(log.join("\n"), compiled.debug)
}
