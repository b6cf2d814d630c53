// Runs a command in the test's own process, which has loaded most of its code already.
import { AsyncLocalStorage } from "node:async_hooks"

const running = new AsyncLocalStorage()

// The test runner's reports go to the same streams, from outside a command.
for (const name of ["stdout", "stderr"]) {
  const write = process[name].write.bind(process[name])
  process[name].write = (text, ...rest) => {
    const said = running.getStore()
    if (!said) return write(text, ...rest)
    said[name] += text
    return true
  }
}

async function run(args, cwd) {
  const { runCommand } = await import("../../tools/cli/program.ts")
  const [home, exitCode] = [process.cwd(), process.exitCode]
  const said = { stdout: "", stderr: "" }
  process.chdir(cwd)
  process.exitCode = 0
  try {
    await running.run(said, () => runCommand(args))
    return { code: process.exitCode, ...said }
  } finally {
    process.chdir(home)
    process.exitCode = exitCode
  }
}

let last = Promise.resolve()

/** A process has one working folder, so commands take turns. */
export function inProcess(args, cwd) {
  const result = last.then(() => run(args, cwd))
  last = result.catch(() => {})
  return result
}
