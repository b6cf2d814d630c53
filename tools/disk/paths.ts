import { readFileSync } from "node:fs"
import { createRequire } from "node:module"
import { homedir } from "node:os"
import { dirname, join } from "node:path"
import { fileURLToPath } from "node:url"

/** The installation, or the checkout. Commands only read from it. */
export const ROOT: string = join(dirname(fileURLToPath(import.meta.url)), "..", "..")

export const VERSION: string = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8")).version

const cliFolder = dirname(createRequire(import.meta.url).resolve("@devicescript/cli/package.json"))
export const DEVS_CLI: string = join(cliFolder, "devicescript")
export const DEVS_BUNDLE: string = join(cliFolder, "built", "devicescript-cli.cjs")

/** The user's folder for things that can be made or fetched again. */
export function cacheFolder(): string {
  const { POCKET_ARCADE_CACHE, LOCALAPPDATA, XDG_CACHE_HOME } = process.env
  if (POCKET_ARCADE_CACHE) return POCKET_ARCADE_CACHE
  if (process.platform === "win32" && LOCALAPPDATA) return join(LOCALAPPDATA, "pocket-arcade", "cache")
  if (process.platform === "darwin") return join(homedir(), "Library", "Caches", "pocket-arcade")
  return join(XDG_CACHE_HOME || join(homedir(), ".cache"), "pocket-arcade")
}
