// A game's code as text, for the choices that a build must make before it compiles.
import { posix } from "node:path"
import { readText } from "../disk/files.ts"
import type { Project } from "../project/project.ts"

const RELATIVE_IMPORT = /\b(?:from|import)\s*["'](\.[^"']*)["']/g

/** Its index.ts and every file of src/games that this leads to, whichever folder holds it. */
export function gameSource(game: string, project: Project): string {
  const paths = new Set([`src/games/${game}/index.ts`])
  const texts: string[] = []
  for (const path of paths) {
    const text = readText(project.get(path)!)
    texts.push(text)
    for (const [, name] of text.matchAll(RELATIVE_IMPORT)) {
      const stem = posix.join(posix.dirname(path), name).replace(/\.[jt]s$/, "")
      const found = [`${stem}.ts`, posix.join(stem, "index.ts")].find(file => project.has(file))
      if (found?.startsWith("src/games/")) paths.add(found)
    }
  }
  return texts.join("\n")
}
