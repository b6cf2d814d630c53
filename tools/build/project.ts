// The files that a build is made from.
import { join } from "node:path"
import { listFiles } from "../files.ts"
import { ROOT } from "../paths.ts"

export const SOURCE_FOLDERS = ["src", "boards", "assets"]

/** Real paths by project path, such as `src/main.ts`. */
export type Project = Map<string, string>

export function projectRoots(): string[] {
  return [ROOT]
}

export function findProject(): Project {
  const project: Project = new Map()
  for (const root of projectRoots())
    for (const folder of SOURCE_FOLDERS)
      for (const name of listFiles(join(root, folder)))
        if (!name.startsWith("generated/") && !/(^|\/)\./.test(name))
          project.set(`${folder}/${name}`, join(root, folder, name))
  return project
}
