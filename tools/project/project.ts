// The files that a build is made from: the installation's, over them the user's own, and games from elsewhere.
import { join } from "node:path"
import { parse } from "jsonc-parser"
import { decodeText, statedEncoding } from "../disk/encoding.ts"
import { listFiles, readBytes } from "../disk/files.ts"
import { ROOT } from "../disk/paths.ts"
import { UserError } from "../terminal/errors.ts"
import { PROJECT_FILE } from "./defaults.ts"
import { findGame } from "./shared-games.ts"

/** Real paths by project path, such as `src/main.ts`. */
export type Project = Map<string, string>

export const SOURCE_FOLDERS = ["src", "boards"]
/** What is taken from the folder that a command runs in. */
const USER_FOLDERS = ["boards", "src/boards", "src/games"]
/** And from these, only translations. */
const TRANSLATED_FOLDERS = ["src/engine", "src/shell"]
/** Editors' and systems' hidden files, npm's, and what `pocket-arcade assets` writes. */
const NO_SOURCE = /(^|\/)(\.|node_modules\/)|^src\/generated\/|\.art\.ts$/

/** The project file's `games`. Its faults are left for `readProjectFile` to report. */
function listedGames(): string[] {
  try {
    const { games } = parse(decodeText(readBytes(PROJECT_FILE, 1e6), statedEncoding()).text)
    return games.filter((entry: unknown) => typeof entry === "string")
  } catch {
    return []
  }
}

/** A wrong entry matters only to a build that chooses it, so `chooseGames` reports it. */
function addSharedGame(project: Project, entry: string): void {
  try {
    const { name, folder } = findGame(entry, project) ?? {}
    if (!folder) return
    for (const file of listFiles(folder)) {
      const path = `src/games/${name}/${file}`
      // The user's own files, such as a translation, lie over it as over a game that ships.
      if (!NO_SOURCE.test(file) && !project.has(path)) project.set(path, join(folder, file))
    }
  } catch (error) {
    if (!(error instanceof UserError)) throw error
  }
}

/** A path or a package among `games`, or in the project file, appears as a folder of src/games. */
export function findProject(games: string[] = []): Project {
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
  for (const entry of new Set([...games, ...listedGames()])) addSharedGame(project, entry)
  return project
}
