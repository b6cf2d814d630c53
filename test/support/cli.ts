import assert from "node:assert/strict"
import { execFile } from "node:child_process"
import { mkdtempSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { after } from "node:test"
import { ROOT } from "../../tools/disk/paths.ts"
import { inProcess } from "./in-process.ts"

// A scheme that cannot be fetched, so that no command reaches the real release of the runtime.
process.env.POCKET_ARCADE_MIRROR = "nowhere:"

const folders = []
after(() => folders.forEach(folder => rmSync(folder, { recursive: true, force: true })))

/** A new folder, with a space in its name, that is removed after the file's tests. */
export function scratch() {
  folders.push(mkdtempSync(join(tmpdir(), "arcade test ")))
  return folders.at(-1)
}

/** A command gets a process of its own only if it is given a `root` to run from, or an `env`. */
export function cli(args, { cwd = scratch(), root = undefined, env = undefined } = {}) {
  if (!root && !env) return inProcess(args, cwd)
  const options = { cwd, env: { ...process.env, ...env }, maxBuffer: 1e8 }
  return new Promise(resolve =>
    execFile(
      process.execPath,
      [join(root ?? ROOT, "tools", "bin.js"), ...args],
      options,
      (error, stdout, stderr) => resolve({ code: error?.code ?? 0, stdout, stderr }),
    ),
  )
}

export async function succeeds(args, options) {
  const { code, stdout, stderr } = await cli(args, options)
  assert.equal(code, 0, stderr)
  return stdout
}

/** The command fails with this message and no stack trace of the tools. */
export async function refuses(args, message, options) {
  const { code, stderr } = await cli(args, options)
  assert.notEqual(code, 0)
  assert.match(stderr, message)
  assert.doesNotMatch(stderr, /node:internal|at .*tools[\\/].*\.ts:\d+/)
}
