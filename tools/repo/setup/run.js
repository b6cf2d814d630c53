import { spawnSync } from "node:child_process"
import { fileURLToPath } from "node:url"

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url))

/**
 * Runs a program at the top of the checkout, in the user's sight, and says whether it succeeded.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 * @returns {boolean}
 */
export function run(program, args, options) {
  return spawnSync(program, args, { cwd: ROOT, stdio: "inherit", ...options }).status === 0
}
