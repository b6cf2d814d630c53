// A new game's folder, id and title, from the name that its maker gives.
import { UserError } from "../terminal/errors.ts"
import { claimsOfGame, gameFolders } from "../project/games.ts"
import type { Project } from "../project/project.ts"
import { claimsOfId, ENGINE_KEYS } from "../project/record-keys.ts"

export interface GameName {
  folder: string
  id: string
  title: string
}

const ID_LENGTH = 10
/** What the launcher has room for. */
const TITLE_LENGTH = 9

/** The name itself if it can be: "snake2" cannot beside "snake", whose third leaderboard has that key. */
function freeId(name: string, project: Project): string {
  const claims = gameFolders(project).flatMap(game => claimsOfGame(game, project))
  const taken = new Set([...ENGINE_KEYS, ...claims.map(({ key }) => key)])
  const lettered = [..."abcdefghijklmnopqrstuvwxyz"].map(letter => name.slice(0, ID_LENGTH - 1) + letter)
  const isFree = (id: string): boolean => claimsOfId(id, "").every(({ key }) => !taken.has(key))
  const id = [name.slice(0, ID_LENGTH), ...lettered].find(isFree)
  if (!id) throw new UserError(`Too many games have ids like "${name}". Choose another name.`)
  return id
}

export function nameGame(name: string, project: Project): GameName {
  if (!/^[a-z\d][\w-]{0,39}$/i.test(name))
    throw new UserError(
      `${JSON.stringify(name.slice(0, 50))} cannot name a game's folder. ` +
        `Start with a letter or a digit, and use up to 40 of those, "-" and "_", as in: space-rocks`,
    )
  // Some systems take names that differ only in case for the same.
  const start = `src/games/${name}/`.toLowerCase()
  const existing = [...project].find(([path]) => path.toLowerCase().startsWith(start))
  if (existing)
    throw new UserError(`There is a game "${name}" already (${existing[1]}). Choose another name.`)
  const words = name.replace(/[-_]+/g, " ").slice(0, TITLE_LENGTH).trim()
  return {
    folder: name,
    id: freeId(name.toLowerCase(), project),
    title: words[0].toUpperCase() + words.slice(1),
  }
}
