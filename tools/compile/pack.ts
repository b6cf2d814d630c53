// Draws the art and packs each game's data. It is slow, so its result is cached: it may read only the project's
// files that are not TypeScript, and it warns through `notify`.
import { loadGameParts } from "../project/game-tools.ts"
import { ownerOf } from "../project/games.ts"
import type { Project } from "../project/project.ts"
import { artPaths, readArtFiles } from "./art-files.ts"
import { ArtBlob } from "./art/blob.ts"
import type { Sources } from "./compiler.ts"
import type { DataPart } from "./game-data.ts"
import { constantsModule, generated } from "./module.ts"

export interface PackChoice {
  games: string[]
  /** Games whose modules are made: those built, and those that are only there to be checked. */
  needed: string[]
  /** Every folder that holds a game. */
  folders: string[]
  compact?: boolean
  hasMenuKey?: boolean
  language?: string
}

export interface Packed {
  modules: Sources
  artBytes: number
}

export async function pack(project: Project, choice: PackChoice): Promise<Packed> {
  const { games, needed, folders } = choice
  const isAmong = (chosen: string[], path: string): boolean => {
    const owner = ownerOf(path, folders)
    return !owner || chosen.includes(owner)
  }
  const paths = artPaths(project).filter(path => isAmong(needed, path))
  const unbuilt = paths.filter(path => !isAmong(games, path))
  const { context, files } = await readArtFiles(project, paths, { ...choice, unbuilt })
  const { blob, typeface, wideInStrings } = context
  const modules: Sources = new Map()
  for (const [path, { constants }] of files)
    modules.set(`${path}.ts`, constantsModule(Object.fromEntries(constants)))
  // Games written for 1.0.0 import the shared art from here.
  for (const name of ["engine", "shell"])
    modules.set(generated(name), modules.get(`src/${name}/${name}.art.ts`)!)
  for (const [game, part] of await loadGameParts<DataPart>("data", needed)) {
    const made = await part.makeData({
      blob: games.includes(game) ? blob : new ArtBlob(),
      font: typeface.fonts.text,
    })
    for (const [name, source] of Object.entries(made.modules)) modules.set(generated(name), source)
  }
  const art = blob.literals()
  const font = typeface.constants([...wideInStrings])
  modules.set(generated("flash"), constantsModule({ ...art, ...font, IS_ART_COMPACT: blob.isCompact }))
  return {
    modules,
    artBytes: Object.values(art).reduce((sum, bytes) => sum + bytes.length, font.FONT.length),
  }
}
