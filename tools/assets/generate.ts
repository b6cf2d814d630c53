// The build step that turns assets/ into the modules of src/generated/.
import { basename } from "node:path"
import type { Sources } from "../build/compiler.ts"
import type { Project } from "../build/project.ts"
import { readText } from "../files.ts"
import { VERSION } from "../paths.ts"
import { readArt, type ArtContext, type Constants } from "./art.ts"
import { ArtBlob, hexLiteral } from "./blob.ts"
import { packFont, parseFonts } from "./font.ts"
import { generateLevels } from "./levels.ts"
import { INTERFACE_COLOURS } from "./palette.ts"
import { generatePhotos } from "./photos.ts"
import { generatePieces } from "./pieces.ts"
import { generateWalls } from "./walls.ts"

export interface Assets {
  sources: Sources
  /** Bytes of each kind of flash data. */
  data: [string, number][]
}

/** Every other art file may `use` the parts and colours of these, which are read first. */
const SHARED_ART = ["assets/engine.art", "assets/shell.art"]

function constantsModule(constants: Constants): string {
  return [...constants].map(([name, value]) => `export const ${name} = ${JSON.stringify(value)}\n`).join("")
}

/** The user's own files to add. */
export interface Extras {
  levels?: string[]
  picture?: string[]
  /** For the stock `devs` tools, whose simulator has half a board's store. */
  stock?: boolean
}

const STOCK_PICTURES = 3

export async function generateAssets(project: Project, extras: Extras = {}): Promise<Assets> {
  const fontPath = project.get("assets/font.txt")!
  const fonts = parseFonts(readText(fontPath), fontPath)
  const colours = new Map(Object.keys(INTERFACE_COLOURS).map((name, index) => [name, index]))
  const context: ArtContext = { blob: new ArtBlob(), fonts, pictures: new Map(), colours }

  const modules = new Map<string, string>()
  for (const path of new Set([...SHARED_ART, ...[...project.keys()].filter(name => name.endsWith(".art"))])) {
    const real = project.get(path)!
    const source = readText(real).replaceAll("{version}", VERSION)
    const own = SHARED_ART.includes(path)
      ? context
      : { ...context, pictures: new Map(context.pictures), colours: new Map(context.colours) }
    modules.set(basename(path, ".art"), constantsModule(readArt(source, real, own)))
  }

  modules.set("pieces", generatePieces(context.blob))
  const brickLevels = project.get("assets/breakout-levels.txt")!
  modules.set("walls", generateWalls(readText(brickLevels), brickLevels))

  const shipped = (pattern: RegExp): string[] =>
    [...project].flatMap(([path, real]) => (pattern.test(path) ? real : []))
  const levels = generateLevels(
    [...shipped(/^assets\/levels\/.*\.xsb$/), ...(extras.levels ?? [])],
    fonts.text,
  )
  modules.set("levels", levels.source)
  const pictures = [...shipped(/^assets\/pictures\/.*\.png$/), ...(extras.picture ?? [])]
  const photos = await generatePhotos(extras.stock ? pictures.slice(0, STOCK_PICTURES) : pictures)
  modules.set("photos", photos.source)

  const flash = Object.entries({ ...context.blob.literals(), FONT: packFont(fonts.text) })
  modules.set("flash", flash.map(([name, bytes]) => `export const ${name} = ${hexLiteral(bytes)}\n`).join(""))
  const header = "// Generated from assets/ by `pocket-arcade assets`. Do not edit.\n"
  return {
    sources: new Map([...modules].map(([name, text]) => [`src/generated/${name}.ts`, header + text])),
    data: [
      ["art and font", flash.reduce((sum, [, bytes]) => sum + bytes.length, 0)],
      ...levels.data,
      ...photos.data,
    ],
  }
}
