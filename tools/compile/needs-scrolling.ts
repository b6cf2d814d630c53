// Whether a game scrolls. The compiler leaves the panel's scrolling out of a build in which none does.
import { readText } from "../disk/files.ts"
import type { Project } from "../project/project.ts"

export function needsScrolling(game: string, project: Project): boolean {
  return [...project]
    .filter(([path]) => path.startsWith(`src/games/${game}/`) && path.endsWith(".ts"))
    .some(([, real]) => /\bshowMap\b/.test(readText(real)))
}
