// Whether a game scrolls. The compiler leaves the panel's scrolling out of a build in which none does.
import { posix } from "node:path"
import { readText } from "../disk/files.ts"
import type { Project } from "../project/project.ts"

/** A game scrolls if it, or a module that it imports in any number of steps, starts a band. */
export function needsScrolling(game: string, project: Project): boolean {
  const isSource = (path: string): boolean => path.endsWith(".ts") && !path.endsWith(".test.ts")
  const reached = new Set(
    [...project.keys()].filter(path => path.startsWith(`src/games/${game}/`) && isSource(path)),
  )
  for (const path of reached) {
    const source = readText(project.get(path)!)
    if (/(?<!function )\bstartBand\(/.test(source)) return true
    for (const [, name] of source.matchAll(/\bfrom ["'](\.[^"']+)["']/g)) {
      const imported = posix.join(posix.dirname(path), `${name}.ts`)
      if (project.has(imported)) reached.add(imported)
    }
  }
  return false
}
