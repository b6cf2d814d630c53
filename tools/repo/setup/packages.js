import { existsSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { ROOT, run } from "./run.js"

/** @typedef {Record<string, { version?: string, integrity?: string, optional?: boolean }>} Packages */

/**
 * @param {string} path
 * @returns {Packages | undefined}
 */
function readLock(path) {
  try {
    return JSON.parse(readFileSync(join(ROOT, path), "utf8")).packages
  } catch {
    return undefined
  }
}

/**
 * Compares with npm's own record of the last install. File times would change with every git checkout.
 * @returns {boolean}
 */
function isInstalled() {
  const wanted = readLock("package-lock.json")
  const present = readLock("node_modules/.package-lock.json")
  if (!wanted || !present) return false
  return Object.entries(wanted).every(([path, { version, integrity, optional }]) => {
    const found = present[path]
    // Most optional packages are binaries for other platforms.
    if (!path || (optional && !found)) return true
    return found?.version === version && found?.integrity === integrity && existsSync(join(ROOT, path))
  })
}

/** @returns {void} */
export function ensurePackages() {
  // An installed package has no lock file, and npm has already fetched what it needs.
  if (!existsSync(join(ROOT, "package-lock.json")) || isInstalled()) return
  console.log("Installing packages with npm ci...")
  // On Windows npm is a .cmd file, which only a shell can start.
  if (!run("npm ci --include=dev --no-audit --no-fund", [], { shell: true }))
    throw new Error("npm ci failed. Mend what it reports above, then try again.")
}
