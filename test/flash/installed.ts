// The package as a stranger gets it: installed outside the checkout, and run from a folder of their own.
import assert from "node:assert/strict"
import { execFile } from "node:child_process"
import { statSync } from "node:fs"
import { dirname, join } from "node:path"
import { promisify } from "node:util"
import { listFiles } from "../../tools/disk/files.ts"
import { scratch } from "../support/cli.ts"

export const run = async (cwd, command, ...args) =>
  (await promisify(execFile)(command, args, { cwd, maxBuffer: 1e8 })).stdout

const snapshot = folder => listFiles(folder).map(name => `${name} ${statSync(join(folder, name)).mtimeMs}`)

/** Installs the package from `source`, and holds that `use` leaves the installation untouched. */
export async function withInstalled(source, use) {
  const prefix = scratch()
  const flags = ["--prefer-offline", "--no-audit", "--no-fund", "--engine-strict"]
  await run(prefix, "npm", "install", "--prefix", prefix, ...flags, source)
  const root = join(prefix, "node_modules", "pocket-arcade")
  const before = snapshot(dirname(root))
  await use(prefix, root)
  assert.deepEqual(snapshot(dirname(root)), before)
}
