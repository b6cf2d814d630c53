// The stock tools compile only what lies in src, so `assets` copies games from elsewhere into src/generated.
// They lie as deep there as in src/games, and their imports of the engine hold.
import { readText } from "../disk/files.ts"
import { gameFolders, ownerOf } from "../project/games.ts"
import { isShared } from "../project/own.ts"
import type { Project } from "../project/project.ts"
import type { Sources } from "./compiler.ts"
import { generated } from "./module.ts"

export const COPY_PREFIX = "shared-"

/** The generated `sources`, with the shared games' code, and their art modules moved beside it. */
export function withSharedCopies(sources: Sources, project: Project): Sources {
  const shared = gameFolders(project).filter(game => isShared(project, `src/games/${game}/index.ts`))
  const all = new Map(sources)
  for (const [path, real] of project)
    if (ownerOf(path, shared) && /(?<!\.test)\.ts$/.test(path)) all.set(path, readText(real))
  let list = all.get(generated("games"))!
  for (const game of shared)
    list = list.replace(JSON.stringify(`../games/${game}`), () => JSON.stringify(`./${COPY_PREFIX}${game}`))
  all.set(generated("games"), list)
  const moved = (path: string): string =>
    ownerOf(path, shared) ? path.replace("src/games/", `src/generated/${COPY_PREFIX}`) : path
  return new Map([...all].map(([path, text]) => [moved(path), text]))
}
