// Content is the files that a game's data is made from, such as level packs: those that ship, and the user's.
import { UserError } from "../errors.ts"
import { loadGameParts } from "../project/game-tools.ts"
import type { Project } from "../project/project.ts"

export interface ContentKind {
  /** One lower-case word that no other game uses. It also names the flag. */
  name: string
  /** Matches the files that ship, by their paths within the game's folder. */
  shipped: RegExp
  /** The help of the flag that adds a file. Without it there is no flag. */
  flagHelp?: string
  /** How many files fit the stock simulator, if not all do. */
  mostInStock?: number
}

/** What tools/games/NAME/content.ts exports. Every command loads it, so it should import nothing but types. */
export interface ContentPart {
  kinds: ContentKind[]
}

/** Paths by the name of their kind. */
export type ContentFiles = Record<string, string[] | undefined>

export interface GameContentKind extends ContentKind {
  game: string
}

/** Every game's kinds of content, by name. */
export async function contentKinds(): Promise<GameContentKind[]> {
  const parts = await loadGameParts<ContentPart>("content")
  return [...parts]
    .flatMap(([game, { kinds }]) => kinds.map(kind => ({ ...kind, game })))
    .sort((a, b) => a.name.localeCompare(b.name))
}

function shippedFiles(project: Project, { game, shipped }: GameContentKind): string[] {
  const folder = `src/games/${game}/`
  return [...project]
    .filter(([path]) => path.startsWith(folder) && shipped.test(path.slice(folder.length)))
    .map(([, realPath]) => realPath)
}

/** The files that go into a build of `games`: for each kind those that ship, then those that the user adds. */
export async function chooseContent(
  project: Project,
  games: string[],
  added: ContentFiles = {},
  stock = false,
): Promise<Record<string, string[]>> {
  const chosen: Record<string, string[]> = {}
  for (const kind of await contentKinds()) {
    const own = added[kind.name] ?? []
    if (own.length && !games.includes(kind.game))
      throw new UserError(`--${kind.name} adds to the game "${kind.game}", which this build leaves out.`)
    const files = [...shippedFiles(project, kind), ...own]
    chosen[kind.name] = stock ? files.slice(0, kind.mostInStock) : files
  }
  return chosen
}
