// Whether a game scrolls. The compiler leaves the panel's scrolling out of a build in which none does.
import type { Project } from "../project/project.ts"
import { gameSource } from "./game-source.ts"

export function needsScrolling(game: string, project: Project): boolean {
  return /\bshowMap\b/.test(gameSource(game, project))
}
