// Turns the table of tools-layers.ts into ESLint's settings for each folder.
import { readdirSync } from "node:fs"
import { join, posix } from "node:path"
import type { Linter } from "eslint"
import { ROOT } from "../../disk/paths.ts"
import { LAYERS } from "./tools-layers.ts"

function foldersIn(folder: string): string[] {
  const inside = readdirSync(join(ROOT, "tools", folder), { withFileTypes: true })
    .filter(entry => entry.isDirectory())
    .flatMap(entry => foldersIn(posix.join(folder, entry.name)))
  return [folder, ...inside]
}

const matches = (pattern: string, folder: string): boolean =>
  new RegExp(`^${pattern.replaceAll("*", "[^/]+")}$`).test(folder)

/** The place of a folder's row, or -1. A folder with no row may import no other, and none may import it. */
const rowOf = (folder: string): number => LAYERS.findIndex(([pattern]) => matches(pattern, folder))

function allowedFrom(folder: string, folders: string[]): string[] {
  const row = rowOf(folder)
  const game = /^games\/[^/]+/.exec(folder)?.[0] ?? "games/*"
  const patterns = (LAYERS[row]?.[1] ?? []).map(pattern => pattern.replace("games/*", game))
  const allowed = folders.filter(other => patterns.some(pattern => matches(pattern, other)))
  const below = allowed.find(other => rowOf(other) >= row)
  if (below !== undefined)
    throw new Error(`tools-layers.ts: "${folder}" names "${below}", which is not above it`)
  return allowed
}

function settingsFor(folder: string, folders: string[]): Linter.Config {
  const allowed = allowedFrom(folder, folders)
  const prefixes = [folder, ...allowed].map(other => {
    const path = posix.relative(`/${folder}`, `/${other}`)
    return (path.startsWith("..") ? path : `./${path}`).replace(/\/$/, "").replaceAll(".", "\\.")
  })
  // The virtual handheld runs in Node and in the page alike, so it imports no package either.
  const checked = folder === "virtual" ? "" : "(?=\\.)"
  const regex = `^${checked}(?!(${prefixes.join("|")})/[^/]+$)`
  const message = "This import goes against the direction in tools/repo/lint/tools-layers.ts."
  // A selector's pattern cannot hold a slash.
  const selector = `ImportExpression[source.value=/${regex.replaceAll("/", "\\x2f")}/]`
  return {
    files: [posix.join("tools", folder, "*.{ts,js}")],
    ignores: ["tools/bin.js"],
    rules: {
      "no-restricted-imports": ["error", { patterns: [{ regex, message }] }],
      "no-restricted-syntax": ["error", { selector, message }],
    },
  }
}

const FOLDERS = foldersIn("")

export const toolLayers: Linter.Config[] = FOLDERS.map(folder => settingsFor(folder, FOLDERS))
