// Reads a build's art files in order, each with its PNGs and its folder's translations.
import { posix } from "node:path"
import { readText } from "../disk/files.ts"
import { VERSION } from "../disk/paths.ts"
import { cataloguePath } from "../project/languages.ts"
import type { Project } from "../project/project.ts"
import { readArt, type ArtContext, type Constants } from "./art/art.ts"
import { ArtBlob } from "./art/blob.ts"
import { parseFonts } from "./art/font.ts"
import { linesOf } from "./art/outline.ts"
import { INTERFACE_COLOURS } from "./art/palette.ts"
import { loadSprites } from "./art/png-line.ts"
import { Typeface } from "./art/typeface.ts"
import type { Message } from "./art/wording.ts"
import { keyOf, readCatalogue, type Catalogue } from "./catalogue.ts"
import { wideGlyph } from "./label-fonts.ts"

export interface ArtChoice {
  language?: string
  compact?: boolean
  hasMenuKey?: boolean
  /** Files that are only there to be checked, and take no room in the image. */
  unbuilt?: string[]
}

export interface Art {
  context: ArtContext
  /** By the file's project path. */
  files: Map<string, { constants: Constants; messages: Message[] }>
}

/** Every other art file may `use` the parts and colours of these, which are read first. */
const SHARED_ART = ["src/engine/engine.art", "src/shell/shell.art"]

export const artPaths = (project: Project): string[] =>
  [...project.keys()].filter(path => /^src\/.*\.art$/.test(path))

/** The part of engine.art that says how to pause. */
function pausePart({ hasMenuKey }: ArtChoice): string {
  if (hasMenuKey === undefined) return "PAUSE_BY_EITHER"
  return hasMenuKey ? "PAUSE_BY_MENU" : "PAUSE_BY_CHORD"
}

function sharedContext(project: Project, { compact }: ArtChoice): ArtContext {
  const fontPath = project.get("src/engine/font.txt")!
  return {
    blob: new ArtBlob(compact),
    typeface: new Typeface(parseFonts(readText(fontPath), fontPath)),
    wideInStrings: new Set(),
    version: VERSION,
    pictures: new Map(),
    colours: new Map(Object.keys(INTERFACE_COLOURS).map((name, index) => [name, index])),
  }
}

function catalogueFor(path: string, project: Project, { language }: ArtChoice): Catalogue {
  const real = language && project.get(cataloguePath(path, language))
  return real ? readCatalogue(real) : new Map()
}

export async function readArtFiles(project: Project, paths: string[], choice: ArtChoice): Promise<Art> {
  const context = sharedContext(project, choice)
  const files: Art["files"] = new Map()
  for (const path of new Set([...SHARED_ART, ...paths])) {
    const real = project.get(path)!
    const source = readText(real).replace("{pause-part}", pausePart(choice))
    const catalogue = catalogueFor(path, project, choice)
    const translated = [...catalogue.values()].map(({ words }) => words)
    await context.typeface.load(
      [...linesOf(source).flatMap(line => line.words), ...translated].join(""),
      wideGlyph,
    )

    const own = SHARED_ART.includes(path)
      ? context
      : { ...context, pictures: new Map(context.pictures), colours: new Map(context.colours) }
    if (choice.unbuilt?.includes(path)) Object.assign(own, { blob: new ArtBlob(), wideInStrings: new Set() })
    const messages: Message[] = []
    own.translate = message => {
      messages.push(message)
      return catalogue.get(keyOf(message.entry, message.original))
    }
    // Only the project's files are watched, so a PNG or a map has to be one of them.
    const find = (name: string): string | undefined =>
      project.get(posix.join(posix.dirname(path), name.replaceAll("\\", "/")))
    const sprites = await loadSprites(source, real, find)
    files.set(path, { constants: readArt(source, real, own, sprites, find), messages })
  }
  return { context, files }
}

/** All that there is to translate, by the project path of the PO file that is to hold it. */
export async function messagesByCatalogue(
  project: Project,
  language: string,
): Promise<Map<string, Message[]>> {
  const byCatalogue = new Map<string, Message[]>()
  for (const [art, { messages }] of (await readArtFiles(project, artPaths(project), {})).files) {
    const path = cataloguePath(art, language)
    if (messages.length) byCatalogue.set(path, [...(byCatalogue.get(path) ?? []), ...messages])
  }
  return byCatalogue
}
