// Draws the art and packs each game's data. It is slow, so its result is cached: it may read only the project's
// files that are not TypeScript, and it warns through `notify`.
import { posix } from "node:path"
import { readText } from "../disk/files.ts"
import { VERSION } from "../disk/paths.ts"
import { loadGameParts } from "../project/game-tools.ts"
import { ownerOf } from "../project/games.ts"
import type { Project } from "../project/project.ts"
import { readArt, type ArtContext } from "./art/art.ts"
import { ArtBlob } from "./art/blob.ts"
import { packFont, parseFonts } from "./art/font.ts"
import { INTERFACE_COLOURS } from "./art/palette.ts"
import { loadSprites } from "./art/png-line.ts"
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
}

export interface Packed {
  modules: Sources
  artBytes: number
}

/** Every other art file may `use` the parts and colours of these, which are read first. */
const SHARED_ART = ["src/engine/engine.art", "src/shell/shell.art"]

/** The part of engine.art that says how to pause. */
function pausePart({ hasMenuKey }: PackChoice): string {
  if (hasMenuKey === undefined) return "PAUSE_BY_EITHER"
  return hasMenuKey ? "PAUSE_BY_MENU" : "PAUSE_BY_CHORD"
}

async function readAllArt(
  project: Project,
  paths: string[],
  context: ArtContext,
  choice: PackChoice,
  blobOf: (path: string) => ArtBlob,
): Promise<Sources> {
  const modules: Sources = new Map()
  for (const path of new Set([...SHARED_ART, ...paths])) {
    const real = project.get(path)!
    const source = readText(real).replaceAll("{version}", VERSION).replace("{pause-part}", pausePart(choice))
    const own = SHARED_ART.includes(path)
      ? context
      : {
          ...context,
          blob: blobOf(path),
          pictures: new Map(context.pictures),
          colours: new Map(context.colours),
        }
    // Only the project's files are watched, so a PNG has to be one of them.
    const sprites = await loadSprites(source, real, name =>
      project.get(posix.join(posix.dirname(path), name.replaceAll("\\", "/"))),
    )
    modules.set(`${path}.ts`, constantsModule(Object.fromEntries(readArt(source, real, own, sprites))))
  }
  return modules
}

export async function pack(project: Project, choice: PackChoice): Promise<Packed> {
  const { games, needed, folders } = choice
  const files = (pattern: RegExp): string[] =>
    [...project.keys()].filter(path => {
      const owner = ownerOf(path, folders)
      return pattern.test(path) && (!owner || needed.includes(owner))
    })

  const fontPath = project.get("src/engine/font.txt")!
  const fonts = parseFonts(readText(fontPath), fontPath)
  const colours = new Map(Object.keys(INTERFACE_COLOURS).map((name, index) => [name, index]))
  const context: ArtContext = { blob: new ArtBlob(choice.compact), fonts, pictures: new Map(), colours }
  // The art of a game that is only there to be checked takes no room in the image.
  const blobFor = (game?: string): ArtBlob => (!game || games.includes(game) ? context.blob : new ArtBlob())
  const modules = await readAllArt(project, files(/^src\/.*\.art$/), context, choice, path =>
    blobFor(ownerOf(path, folders)),
  )
  // Games written for 1.0.0 import the shared art from here.
  for (const name of ["engine", "shell"])
    modules.set(generated(name), modules.get(`src/${name}/${name}.art.ts`)!)
  for (const [game, part] of await loadGameParts<DataPart>("data", needed)) {
    const made = await part.makeData({ blob: blobFor(game), font: fonts.text })
    for (const [name, source] of Object.entries(made.modules)) modules.set(generated(name), source)
  }
  const flash = { ...context.blob.literals(), FONT: packFont(fonts.text) }
  modules.set(generated("flash"), constantsModule({ ...flash, IS_ART_COMPACT: context.blob.isCompact }))
  return { modules, artBytes: Object.values(flash).reduce((sum, bytes) => sum + bytes.length, 0) }
}
