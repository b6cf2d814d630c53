// Finds the game that an entry of `games` means, where that is a path or an npm package. Its files are only read:
// no module of a package is loaded, and its package.json is not looked at.
import { existsSync, readdirSync, realpathSync, statSync } from "node:fs"
import { createRequire } from "node:module"
import { basename, isAbsolute, join, resolve } from "node:path"
import { UserError } from "../terminal/errors.ts"
import type { Project } from "./project.ts"

/** `new` starts a package's name with it. The game's name is the rest. */
export const PACKAGE_PREFIX = "pocket-arcade-"
const INSTALL_ADVICE = "npm install --ignore-scripts"
const LONGEST_ENTRY = 200

export interface FoundGame {
  /** The folder of src/games that it takes in a build. */
  name: string
  /** Where its files are, if the project does not hold them yet. */
  folder?: string
}

const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory()
const isGame = (folder: string): boolean => existsSync(join(folder, "index.ts"))
const shown = (entry: string): string => JSON.stringify(entry.slice(0, LONGEST_ENTRY))

function fail(cause: string): never {
  throw new UserError(cause)
}

function locate(entry: string): string | undefined {
  const isPath = entry.startsWith(".") || isAbsolute(entry)
  const stores = isPath ? [] : createRequire(resolve("package.json")).resolve.paths(PACKAGE_PREFIX)!
  const folder = [...stores, "."].map(parent => resolve(parent, entry)).find(isFolder)
  if (folder) return folder
  if (entry.endsWith(".tgz"))
    fail(`${shown(entry)} is a packed game. Install it with "${INSTALL_ADVICE} FILE", and name its package.`)
  if (entry.startsWith("@") || entry.startsWith(PACKAGE_PREFIX))
    fail(`the package ${shown(entry)} is not installed here. Run "${INSTALL_ADVICE}" with its file or name.`)
  if (isPath || entry.includes("/")) fail(`there is no folder ${shown(entry)}.`)
  return undefined
}

/** A game's own folder, or that of a project with one game. */
function gameWithin(folder: string, entry: string): string {
  const games = join(folder, "src", "games")
  const names = isFolder(games) ? readdirSync(games).filter(name => isGame(join(games, name))) : []
  if (names.length === 1) return join(games, names[0])
  if (names.length)
    fail(`${shown(entry)} holds several games. Name one, as in ${shown(`${entry}/src/games/${names[0]}`)}.`)
  if (!isGame(folder)) fail(`${shown(entry)} is no game: there is no index.ts in ${folder}.`)
  return folder
}

/** Gives nothing for a plain word that names nothing. An error gives the cause alone, for the caller to place. */
export function findGame(written: string, project: Project): FoundGame | undefined {
  if (project.has(`src/games/${written}/index.ts`) && !written.includes("/")) return { name: written }
  const entry = written.replaceAll("\\", "/")
  const place = locate(entry)
  if (!place) return undefined
  const folder = gameWithin(place, entry)
  const name = basename(folder).replace(new RegExp(`^${PACKAGE_PREFIX}(?=\\w)`), "")
  // Some systems take names that differ only in case for the same.
  const index = `src/games/${name}/index.ts`.toLowerCase()
  const holder = [...project].find(([path]) => path.toLowerCase() === index)
  if (!holder) return { name, folder }
  const [path, real] = holder
  if (realpathSync(real) !== realpathSync(join(folder, "index.ts")))
    fail(
      `${shown(entry)} is a game called "${name}", and so is ${real}. ` +
        "Copy one of them into a folder with another name, and name that.",
    )
  return { name: path.split("/")[2] }
}
