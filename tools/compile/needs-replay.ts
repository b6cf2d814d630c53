// Whether a game needs `shell/replay.ts`. The compiler leaves that out of a build in which none does.
import { readText } from "../disk/files.ts"
import type { Project } from "../project/project.ts"

export function needsReplay(game: string, project: Project): boolean {
  const source = [...project]
    .filter(([path]) => path.startsWith(`src/games/${game}/`) && path.endsWith(".ts"))
    .map(([, real]) => readText(real))
    .join("\n")
  return /\brealTime\b/.test(source) && !/^\s*takeBack *[:,]/m.test(source)
}
