// Content is the files that a game's data is made from, such as level packs. Each game declares its kinds.
import { loadGameParts } from "./game-tools.ts"

export interface ContentKind {
  /** One lower-case word that no other game uses. It also names the flag. */
  name: string
  /** Its list's key in the project file. */
  key: string
  /** What that list holds, for an editor's help. */
  keyHelp: string
  /** Matches the files that ship, by their paths within the game's folder. */
  shipped: RegExp
  /** Matches the paths, within the user's folder, of files that were probably meant as this content. */
  resembles: RegExp
  /** The help of the flag that adds a file. */
  flagHelp: string
  /**
   * When the files that ship make room in an image that is too big. Without it they always go in, and the
   * project file cannot leave them out either.
   */
  givesWay?: "anywhere" | "in the stock simulator"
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
export const CONTENT_KINDS: GameContentKind[] = [...(await loadGameParts<ContentPart>("content"))]
  .flatMap(([game, { kinds }]) => kinds.map(kind => ({ ...kind, game })))
  .sort((a, b) => a.name.localeCompare(b.name))
