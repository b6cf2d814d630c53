// For a row of builds, the compiler's processes are kept: by its fourth program, one takes a third of the time.
import { fork, type ChildProcess } from "node:child_process"
import { join } from "node:path"
import { DEVS_BUNDLE, ROOT } from "../disk/paths.ts"

export const QUICK_DEVS: string = join(ROOT, "tools", "compile", "quick-devs.js")

/** Undefined outside `withWarmCompilers`. */
let idle: ChildProcess[] | undefined

export async function withWarmCompilers<Result>(work: () => Promise<Result>): Promise<Result> {
  const compilers: ChildProcess[] = (idle = [])
  try {
    return await work()
  } finally {
    idle = undefined
    for (const compiler of compilers) compiler.kill()
  }
}

/** Whether a kept process did the command. One that fails ends, and a run of its own then tells why. */
export async function ranWarm(folder: string, args: string[]): Promise<boolean> {
  if (!idle) return false
  const execArgv = ["--min-semi-space-size=64", "--no-flush-bytecode"]
  const compiler =
    idle.pop() ?? fork(QUICK_DEVS, [DEVS_BUNDLE], { execArgv, stdio: ["ignore", "ignore", "ignore", "ipc"] })
  const ok = await new Promise<boolean>(done => {
    compiler.once("message", () => done(true))
    compiler.once("exit", () => done(false))
    compiler.once("error", () => done(false))
    compiler.send({ folder, args })
  })
  for (const event of ["message", "exit", "error"]) compiler.removeAllListeners(event)
  if (ok && idle) idle.push(compiler)
  else compiler.kill()
  return ok
}
