// A copy of the checkout as a fresh clone has it, for DeviceScript's own tools to work in.
import { execFile } from "node:child_process"
import { cpSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { promisify } from "node:util"
import { DEVS_CLI, ROOT } from "../../tools/disk/paths.ts"
import { scratch } from "../support/cli.ts"

export function checkout() {
  const folder = scratch()
  const isCommitted = path => !/src[\\/](generated|boards)|\.art\.ts$/.test(path)
  for (const name of ["src", "boards", "devsconfig.json", "package.json"])
    cpSync(join(ROOT, name), join(folder, name), { recursive: true, filter: isCommitted })
  return folder
}

/** The stock `devs build`, which verifies its image. Gives the image, and the files and names of its functions. */
export async function devsBuild(cwd, ...entry) {
  const env = { ...process.env, NO_UPDATE_NOTIFIER: "1" }
  await promisify(execFile)(process.execPath, [DEVS_CLI, "build", ...entry], { cwd, env })
  const { binary, functions, sources } = JSON.parse(readFileSync(join(cwd, ".devicescript/bin/bytecode-dbg.json")))
  const starts = sources.map((_, i) => sources.slice(0, i).reduce((sum, { length }) => sum + length, 0))
  const files = functions.map(({ location }) => sources[starts.findLastIndex(start => start <= location?.[0])]?.path)
  return { image: Buffer.from(binary.hex, "hex"), files: new Set(files), names: functions.map(({ name }) => name) }
}

export const gamesIn = ({ files }) =>
  [...new Set([...files].flatMap(path => /^src\/games\/([^/]+)\//.exec(path)?.[1] ?? []))].sort()
