// Which games a build holds.
import { join } from "node:path"
import { UserError } from "../terminal/errors.ts"
import { readText } from "../disk/files.ts"
import { ROOT } from "../disk/paths.ts"
import { quoted } from "./nearest.ts"
import type { Project } from "./project.ts"
import { checkClaims, claimsInSource, claimsOfId, lineAt, type Claim } from "./record-keys.ts"
import { TEMPLATES } from "./templates.ts"
import { findGame } from "./shared-games.ts"

const LIST = "src/games/list.txt"

/** Every folder of src/games that holds a game, listed or not. */
export function gameFolders(project: Project): string[] {
  return [...project.keys()].flatMap(path => /^src\/games\/([^/]+)\/index\.ts$/.exec(path)?.[1] ?? [])
}

/** The game that a project file belongs to. */
export function ownerOf(path: string, folders: string[]): string | undefined {
  return folders.find(name => path.startsWith(`src/games/${name}/`))
}

/** Checks what the compiler would explain badly or miss, and gives the keys that the game's id takes. */
function readEntry(path: string): Claim[] {
  const text = readText(path)
  if (!/^export (const game\b|\{[^}]*\bgame\b)/m.test(text))
    throw new UserError(`${path}: it must export its game, as: export const game: Game = { ... }`)
  const found = /^[^/\n]*\bid: *["'](.*?)["']/m.exec(text)
  if (!found) return []
  const id = found[1]
  const place = `${path}:${lineAt(text, found.index)}`
  if (!/^[\w-]{1,10}$/.test(id))
    throw new UserError(`${place}: an id has 1 to 10 letters, digits, "_" or "-", and "${id}" has not.`)
  return claimsOfId(id, place)
}

export function claimsOfGame(game: string, project: Project): Claim[] {
  const sources = [...project].filter(([path]) => ownerOf(path, [game]) && /(?<!\.test)\.ts$/.test(path))
  return [
    ...readEntry(project.get(`src/games/${game}/index.ts`)!),
    ...sources.flatMap(([, real]) => claimsInSource(readText(real), real)),
  ]
}

function readList(list: string): { name: string; place: string }[] {
  return readText(list, 1e6)
    .split("\n")
    .map((line, i) => ({ name: line.replace(/#.*/, "").trim(), place: `${list}:${i + 1}` }))
    .filter(({ name }) => name)
}

/** The installation's games, with those that are there to be copied. */
export function shippedGames(): string[] {
  const templates = Object.values(TEMPLATES).map(({ folder }) => folder)
  return [...readList(join(ROOT, LIST)).map(({ name }) => name), ...templates]
}

export const IF_PACKAGE = "If it is an npm package, install it first."

/** The folder of src/games that an entry stands for, if any. `refuse` places the cause of a wrong one. */
export function folderOf(
  entry: string,
  project: Project,
  refuse: (cause: string) => never,
): string | undefined {
  try {
    const found = findGame(entry, project)
    return found?.folder ? undefined : found?.name
  } catch (error) {
    if (!(error instanceof UserError)) throw error
    return refuse(error.message)
  }
}

/** The folders for the entries of `--games`, or else of the list, in the launcher's order. */
export function chooseGames(project: Project, wanted?: string[]): string[] {
  const list = project.get(LIST)!
  const entries = wanted ? wanted.map(name => ({ name, place: "--games" })) : readList(list)
  const known = `The games are: ${gameFolders(project).join(", ")}.`
  const games: string[] = []
  for (const { name, place } of entries) {
    const refuse = (cause: string): never => {
      throw new UserError(`${place}: ${cause}`)
    }
    const advice = wanted ? `${known} ${IF_PACKAGE}` : known
    const game = folderOf(name, project, refuse) ?? refuse(`there is no game ${quoted(name)}. ${advice}`)
    if (games.includes(game)) refuse(`"${game}" is named twice.`)
    games.push(game)
  }
  if (!games.length) throw new UserError(`${wanted ? "--games" : list}: it names no game. ${known}`)
  checkClaims(games.map(game => claimsOfGame(game, project)))
  return games
}

export function gamesModule(games: string[]): string {
  return [
    `import { Game } from "../engine/game"`,
    ...games.map((name, i) => `import { game as game${i} } from ${JSON.stringify(`../games/${name}`)}`),
    `export const games: Game[] = [${games.map((_, i) => `game${i}`).join(", ")}]\n`,
  ].join("\n")
}
