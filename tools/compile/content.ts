// Which content goes into a build: the files that ship, and the user's.
import type { Item } from "../content/item.ts"
import { UserError } from "../terminal/errors.ts"
import {
  CONTENT_KINDS,
  type ContentFiles,
  type ContentKind,
  type GameContentKind,
} from "../project/content-kinds.ts"
import type { Project } from "../project/project.ts"

export type { ContentFiles, ContentKind }

export interface ContentChoice {
  /** The user's own files, to go in after those that ship. */
  content?: ContentFiles
  /** Keys of the kinds that hold only the user's files. */
  withoutShipped?: string[]
  /** Files that ship, and make room. */
  leftOut?: string[]
}

/** An item that went into a build. */
export interface PackedItem {
  /** In the user's words, such as "level pack". */
  kind: string
  title: string
  path: string
  shipped: boolean
  /** What it takes in flash. */
  bytes: number
  /** The kind of content that it was chosen as. */
  chosenAs: GameContentKind
  item: Item
}

function shippedFiles(project: Project, { game, shipped }: GameContentKind): string[] {
  const folder = `src/games/${game}/`
  return [...project]
    .filter(([path]) => path.startsWith(folder) && shipped.test(path.slice(folder.length)))
    .map(([, realPath]) => realPath)
}

/** The files that go into a build of `games`: for each kind those that ship, then those that the user adds. */
export function chooseContent(
  project: Project,
  games: string[],
  choice: ContentChoice,
): Record<string, string[]> {
  const chosen: Record<string, string[]> = {}
  for (const kind of CONTENT_KINDS) {
    const own = choice.content?.[kind.name] ?? []
    const isBuilt = games.includes(kind.game)
    if (own.length && !isBuilt)
      throw new UserError(`--${kind.name} adds to the game "${kind.game}", which this build leaves out.`)
    const isOwnOnly = isBuilt && choice.withoutShipped?.includes(kind.key)
    const shipped = isOwnOnly ? [] : shippedFiles(project, kind)
    chosen[kind.name] = [...shipped.filter(path => !choice.leftOut?.includes(path)), ...own]
  }
  return chosen
}
