// Runs one test file with DeviceScript's own `devs run --test`: unoptimised, and collecting garbage at every allocation.
import { execFile } from "node:child_process"
import { stripVTControlCharacters } from "node:util"
import { inScratchFolder, type Sources } from "../../compile/compiler.ts"
import { UserError } from "../../terminal/errors.ts"
import { DEVS_CLI } from "../../disk/paths.ts"
import { ENTRY, withEntry } from "./entry.ts"
import type { Simulate } from "./run.ts"

/** A file that takes longer is taken to hang. */
const PATIENCE_MS = 3_600_000

/** `devs` prints a line's level as a colour. These are the marks that the VM gave them. */
const MARKS: Record<string, string> = { 91: "!", 95: ">", 34: "?", 33: "*" }

function vmLog(output: string): string {
  // eslint-disable-next-line no-control-regex
  const lines = [...output.matchAll(/^WASM> \x1b\[(\d+)m(.*)\x1b\[0m$/gm)]
  return lines.map(([, colour, text]) => `${MARKS[colour]} ${text}`).join("\n")
}

/** Gives the log. Without `--test-self-exit`, `devs` would print "test OK" before the first test. */
function runFile(sources: Sources, file: string): Promise<string> {
  const args = [DEVS_CLI, "run", ENTRY, "--test", "--test-self-exit", "--test-timeout", `${PATIENCE_MS}`]
  return inScratchFolder(withEntry(sources, file), async cwd => {
    const options = { cwd, maxBuffer: 1e8, env: { ...process.env, NO_UPDATE_NOTIFIER: "1" } }
    const output = await new Promise<string>(done =>
      execFile(process.execPath, args, options, (_, stdout, stderr) => done(stdout + stderr)),
    )
    const log = vmLog(output)
    if (!log) throw new UserError(`devs did not start it:\n${stripVTControlCharacters(output).trim()}`)
    return log
  })
}

export const simulateWithStockTools: Simulate = sources => file => runFile(sources, file)
