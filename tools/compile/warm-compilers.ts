// For a row of builds, the compiler's processes are kept: by its fourth program, one takes a third of the time.
import { fork, type ChildProcess } from "node:child_process"
import { join, resolve } from "node:path"
import { DEVS_BUNDLE, ROOT } from "../disk/paths.ts"

export const QUICK_DEVS: string = join(ROOT, "tools", "compile", "quick-devs.js")

/** Gives whether a kept process did the command. If not, a run of its own tells why. */
export type Compilers = (folder: string, args: string[]) => Promise<boolean>

let compilers: Compilers | undefined

/** Has this process compile on `kept`, which another process may hold. */
export function useCompilers(kept: Compilers | undefined): void {
  compilers = kept
}

export async function ranWarm(folder: string, args: string[]): Promise<boolean> {
  return (await compilers?.(resolve(folder), args)) ?? false
}

function ask(compiler: ChildProcess, folder: string, args: string[]): Promise<boolean> {
  return new Promise<boolean>(done => {
    compiler.once("message", done)
    compiler.once("exit", () => done(false))
    compiler.once("error", () => done(false))
    compiler.send({ folder, args })
  }).finally(() => ["message", "exit", "error"].forEach(event => compiler.removeAllListeners(event)))
}

export async function withWarmCompilers<Result>(work: () => Promise<Result>): Promise<Result> {
  if (compilers) return work()
  const execArgv = ["--min-semi-space-size=64", "--no-flush-bytecode"]
  const idle: ChildProcess[] = []
  useCompilers(async (folder, args) => {
    const compiler =
      idle.pop() ??
      fork(QUICK_DEVS, [DEVS_BUNDLE], { execArgv, stdio: ["ignore", "ignore", "ignore", "ipc"] })
    const ok = await ask(compiler, folder, args)
    if (compiler.connected && compilers) idle.push(compiler)
    else compiler.kill()
    return ok
  })
  try {
    return await work()
  } finally {
    useCompilers(undefined)
    for (const compiler of idle) compiler.kill()
  }
}
