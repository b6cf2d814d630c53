// Compiles test files and runs them on the simulator's VM.
// `devs run --test` has the same VM, but it collects garbage at every allocation, which makes
// property tests slow, and it takes only half the image that a board does.
import { compileCached, type BuildOptions } from "../../compile/build.ts"
import type { Compiled, Sources } from "../../compile/compiler.ts"
import { withSourceLines } from "../../compile/debug-info.ts"
import { loadRuntime } from "../../compile/runtime.ts"
import { checkLimits, measure } from "../../compile/sizes.ts"
import { warnOfMishap } from "../../compile/warn-mishap.ts"
import { UserError } from "../../terminal/errors.ts"
import { DeviceFault } from "../../virtual/fault.ts"
import { installProgram } from "../../virtual/store-edit.ts"
import { Vm } from "../../virtual/vm.ts"
import { deviceIdFor, ENTRY, withEntry, withSharedEntry } from "./entry.ts"

const TICK_MS = 10
/** A file that takes longer is taken to hang. */
const PATIENCE_MS = 180_000

type Options = Pick<BuildOptions, "unoptimised">

async function compileProgram(program: Sources, options?: Options): Promise<Compiled> {
  const compiled = await compileCached(program, ENTRY, options)
  checkLimits(measure(compiled), [])
  return compiled
}

/** Gives the log, with stack frames as files and lines. */
async function runImage(compiled: Compiled, deviceId: string): Promise<string> {
  const runtime = await loadRuntime()
  const log: string[] = []
  let nowMs = 0
  let hasStopped = false
  const vm = new Vm(runtime, installProgram(runtime, compiled.image), {
    nowMs: () => nowMs,
    log: line => log.push(line),
    stopped: () => (hasStopped = true),
    mishap: mishap => warnOfMishap(mishap, compiled.debug),
  })
  vm.call.jd_em_set_device_id_string(vm.put(new TextEncoder().encode(deviceId)))
  vm.start()
  const giveUpAt = Date.now() + PATIENCE_MS
  try {
    for (; !hasStopped && Date.now() < giveUpAt; nowMs += TICK_MS) vm.process()
  } catch (error) {
    throw error instanceof DeviceFault
      ? new DeviceFault(withSourceLines(error.message, compiled.debug))
      : error
  }
  if (!hasStopped) log.push(`! It was still running after ${PATIENCE_MS / 1000} s.`)
  return withSourceLines(log.join("\n"), compiled.debug)
}

/** Compiles `files` into one image, which each of them runs on a VM of its own. */
export function simulate(
  sources: Sources,
  files: string[],
  options?: Options,
): (file: string) => Promise<string> {
  // A file may not compile, or may export or declare a class, which it cannot under a guard. Then each goes alone.
  const shared =
    files.length > 1
      ? compileProgram(withSharedEntry(sources, files), options).catch(error => {
          if (!(error instanceof UserError)) throw error
        })
      : undefined
  return async file => {
    const compiled = (await shared) ?? (await compileProgram(withEntry(sources, file), options))
    return runImage(compiled, deviceIdFor(files.indexOf(file)))
  }
}
