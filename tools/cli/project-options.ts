// Fills in a command's options from the project file. A flag wins over it.
import { isAbsolute, resolve } from "node:path"
import type { Command } from "commander"
import type { ContentChoice } from "../compile/content.ts"
import { UserError } from "../terminal/errors.ts"
import { checkReadable } from "../disk/files.ts"
import { printableLine } from "../terminal/printable.ts"
import { boardIds, loadBoard } from "../project/boards/boards.ts"
import { CONTENT_KINDS, type GameContentKind } from "../project/content-kinds.ts"
import { chooseGames, folderOf, gameFolders, IF_PACKAGE } from "../project/games.ts"
import { BACKSLASH_ADVICE } from "../disk/json.ts"
import { checkLanguage, languages, noSuchLanguage } from "../project/languages.ts"
import { didYouMean, quoted } from "../project/nearest.ts"
import { passedOver } from "../project/passed-over.ts"
import {
  pathWithin,
  PROJECT_FILE,
  readProjectFile,
  writeProjectFile,
  type ProjectSettings,
} from "../project/project-file.ts"
import { findProject, type Project } from "../project/project.ts"
import type { Validated } from "../project/validate.ts"
import { chooseEncoding } from "./encoding-option.ts"

type ProjectFile = Validated<ProjectSettings> | undefined

export interface Choices extends ContentChoice {
  board?: string
  games?: string[]
  language?: string
}

function flagOf<Value>(command: Command, name: string): Value | undefined {
  return command.getOptionValueSource(name) === "cli" ? command.getOptionValue(name) : undefined
}

function boardOf(file: ProjectFile): string | undefined {
  const board = file?.value.board
  if (board !== undefined && !boardIds().includes(board))
    file!.fail(["board"], `there is no board ${quoted(board)}. ${didYouMean(board, boardIds())}`)
  return board
}

function gamesOf(file: ProjectFile, project: Project): string[] | undefined {
  const folders = gameFolders(project)
  const named = new Set<string>()
  file?.value.games?.forEach((game, i) => {
    const refuse = (cause: string): never => file.fail(["games", `${i}`], cause)
    const folder =
      folderOf(game, project, refuse) ??
      refuse(`there is no game ${quoted(game)}. ${didYouMean(game, folders)} ${IF_PACKAGE}`)
    if (named.has(folder)) refuse(`"${folder}" is named twice.`)
    named.add(folder)
  })
  return file?.value.games
}

function languageOf(command: Command, file: ProjectFile, project: Project): string | undefined {
  const flag = flagOf<string>(command, "language")
  const language = flag ?? file?.value.language
  if (flag !== undefined) checkLanguage(flag, project)
  else if (language !== undefined && !languages(project).includes(language))
    file!.fail(["language"], noSuchLanguage(language, project))
  return language
}

/** With forward slashes, so that a project made on Windows builds anywhere. */
function pathsOf(file: ProjectFile, { key }: GameContentKind): string[] {
  return ((file?.value[key] ?? []) as string[]).map(path => path.replaceAll("\\", "/"))
}

function filesOf(file: ProjectFile, kind: GameContentKind): string[] {
  return pathsOf(file, kind).map((path, i) => {
    try {
      checkReadable(path)
    } catch (error) {
      // In JSON, the backslash of "levels\new" makes a control character.
      const escape = /[\b\f\n\r\t]/.exec(path)?.[0]
      const cause = escape
        ? `${JSON.stringify(escape)} in this path is one character. ${BACKSLASH_ADVICE}`
        : (error as Error).message
      file!.fail([kind.key, `${i}`], cause)
    }
    return path
  })
}

/** Gives `--board` the project file's value, where the flag is absent. */
export function fillInBoard(command: Command): void {
  const board = flagOf(command, "board") === undefined ? boardOf(readProjectFile()) : undefined
  if (board !== undefined) command.setOptionValueWithSource("board", board, "config")
}

/** What the flags and the project file, as it is now, choose for a build. */
export function readChoices(command: Command): Choices {
  chooseEncoding(command)
  const file = readProjectFile()
  const flag = flagOf<string[]>(command, "games")
  const project = findProject(flag)
  const games = flag ?? gamesOf(file, project)
  const built = chooseGames(project, games)
  const withoutShipped = file?.value.withoutShipped ?? []
  const content: Choices["content"] = {}
  for (const kind of CONTENT_KINDS) {
    const isBuilt = built.includes(kind.game)
    const own = flagOf<string[]>(command, kind.name) ?? (isBuilt ? filesOf(file, kind) : [])
    if (isBuilt && !own.length && withoutShipped.includes(kind.key))
      file!.fail(
        ["withoutShipped", `${withoutShipped.indexOf(kind.key)}`],
        `the game "${kind.game}" would have no ${kind.key}. Add your own to "${kind.key}", or leave it out of "games".`,
      )
    content[kind.name] = own
  }
  for (const notice of passedOver(project, built, content)) console.warn(printableLine(notice))
  const board = flagOf<string>(command, "board") ?? boardOf(file)
  // Refuses a wrong name before the command's code is loaded.
  if (board !== undefined && !boardIds(project).includes(board)) loadBoard(board, project)
  const language = languageOf(command, file, project)
  return { ...(board !== undefined && { board }), games, language, content, withoutShipped }
}

/** Every file that the flags or the project file name, whether or not it exists yet. */
export function namedFiles(command: Command): string[] {
  const file = readProjectFile()
  const games = flagOf<string[]>(command, "games")
  return [
    ...CONTENT_KINDS.flatMap(kind => flagOf<string[]>(command, kind.name) ?? pathsOf(file, kind)),
    ...(games ? findProject(games).values() : []),
  ]
}

/** The flags that were given, as keys of the project file. They are known to name what exists. */
export function flagsToSave(command: Command): ProjectSettings {
  const settings: ProjectSettings = {
    board: flagOf(command, "board"),
    games: flagOf(command, "games"),
    language: flagOf(command, "language"),
    encoding: flagOf(command, "encoding"),
  }
  if (settings.board !== undefined) loadBoard(settings.board)
  if (settings.games) chooseGames(findProject(settings.games), settings.games)
  for (const { name, key } of CONTENT_KINDS) {
    const paths = flagOf<string[]>(command, name)
    for (const path of paths ?? []) checkReadable(path)
    const portable = (path: string): string =>
      pathWithin(".", path) ?? (isAbsolute(path) ? resolve(path) : path).replaceAll("\\", "/")
    settings[key] = paths && [...new Set(paths.map(portable))]
  }
  const given = Object.entries(settings).filter(([, value]) => value !== undefined)
  if (!given.length) throw new UserError("--save needs a flag to save, such as --board or --games.")
  return Object.fromEntries(given)
}

/** For when a build has shown that the flags work. */
export function saveFlags(command: Command): void {
  const settings = flagsToSave(command)
  writeProjectFile(".", settings)
  console.warn(`Saved in ${PROJECT_FILE}: ${Object.keys(settings).join(", ")}.`)
}
