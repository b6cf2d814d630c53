// The files that a build is made from: the installation's, and over them the user's own.
import { join } from "node:path"
import { listFiles } from "../disk/files.ts"
import { ROOT } from "../disk/paths.ts"

/** Real paths by project path, such as `src/main.ts`. */
export type Project = Map<string, string>

export const SOURCE_FOLDERS = ["src", "boards"]
/** What is taken from the folder that a command runs in. */
const USER_FOLDERS = ["boards", "src/boards", "src/games"]
/** And from these, only translations. */
const TRANSLATED_FOLDERS = ["src/engine", "src/shell"]
/** Editors' and systems' hidden files, and what `pocket-arcade assets` writes. */
const NO_SOURCE = /(^|\/)\.|^src\/generated\/|\.art\.ts$/

export function findProject(): Project {
  const project: Project = new Map()
  const add = (root: string, folders: string[], ending = ""): void => {
    for (const folder of folders)
      for (const name of listFiles(join(root, folder)))
        if (name.endsWith(ending) && !NO_SOURCE.test(`${folder}/${name}`))
          project.set(`${folder}/${name}`, join(root, folder, name))
  }
  add(ROOT, SOURCE_FOLDERS)
  if (process.cwd() !== ROOT) {
    add(process.cwd(), USER_FOLDERS)
    add(process.cwd(), TRANSLATED_FOLDERS, ".po")
  }
  return project
}
