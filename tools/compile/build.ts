// From the project's files to the image that is flashed.
import { existsSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs"
import { join } from "node:path"
import { generateAssets, type Assets, type Extras } from "./generate.ts"
import { DEFAULT_BOARD, jsonForCompiler, loadBoard, type Board } from "../project/boards/boards.ts"
import { readText, sha256, writeWhole } from "../disk/files.ts"
import { cacheFolder, ROOT, VERSION } from "../disk/paths.ts"
import { printable } from "../terminal/printable.ts"
import { hasKey } from "../virtual/board.ts"
import { compile, compileConfig, type Compiled, type Sources } from "./compiler.ts"
import type { PackedItem } from "./content.ts"
import { silentFaults } from "./explain-compiler.ts"
import { fit, leftOutNotice } from "./fit.ts"
import { manifestOf } from "./listing.ts"
import { withManifest } from "./manifest.ts"
import { optimise } from "./optimise/optimise.ts"
import { partsModule } from "./parts-module.ts"
import { findProject, type Project } from "../project/project.ts"
import { BOARD_ROOM, checkLimits, measure, type Sizes } from "./sizes.ts"

/** What the user chooses about a build. Every command that builds takes all of it. */
export interface BuildOptions extends Extras {
  board?: string
  /** Changes the sources before they are compiled, for variants of the firmware. */
  edit?: (sources: Sources) => void
  /** Leaves the image as DeviceScript's compiler makes it. */
  unoptimised?: boolean
}

export interface Firmware extends Compiled {
  board: Board
  games: string[]
  items: PackedItem[]
  config: Uint8Array
  sizes: Sizes
}

const KEPT_BUILDS = 240

/** The result of `make`, kept on disk under the hash of what it is made from. */
async function cached(inputs: string[], make: () => Promise<Uint8Array | string>): Promise<Buffer> {
  const folder = join(cacheFolder(), "builds")
  const path = join(folder, sha256(JSON.stringify(inputs)))
  if (existsSync(path)) return readFileSync(path)
  const made = await make()
  writeWhole(path, made)
  const age = (name: string): number => statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0
  const newestFirst = readdirSync(folder).sort((a, b) => age(b) - age(a))
  for (const name of newestFirst.slice(KEPT_BUILDS)) rmSync(join(folder, name), { force: true })
  return Buffer.from(made)
}

async function cachedImage(inputs: string[], make: () => Promise<Compiled>): Promise<Compiled> {
  const json = await cached(inputs, async () => {
    const { image, debug } = await make()
    return JSON.stringify({ image: Buffer.from(image).toString("base64"), debug })
  })
  const { image, debug } = JSON.parse(json.toString())
  return { image: new Uint8Array(Buffer.from(image, "base64")), debug }
}

/** The text of a file or folder of these tools, so that a change to them is not hidden by the cache. */
function codeOf(name: string): string[] {
  const path = join(ROOT, "tools", "compile", name)
  if (statSync(path).isFile()) return [readFileSync(path, "utf8")]
  return readdirSync(path).flatMap(entry => codeOf(join(name, entry)))
}

export function compileCached(
  sources: Sources,
  entry: string,
  { unoptimised }: Pick<BuildOptions, "unoptimised"> = {},
): Promise<Compiled> {
  const inputs = [...codeOf("compiler.ts"), ...codeOf("quick-devs.js"), entry, ...[...sources].flat()]
  const compiled = (): Promise<Compiled> => cachedImage(inputs, () => compile(sources, entry))
  if (unoptimised) return compiled()
  return cachedImage([...codeOf("optimise"), ...inputs], async () => optimise(await compiled()))
}

/** Everything that the compiler needs but a board file, with the bytes of each kind of flash data. */
export async function gatherSources(extras: Extras = {}, project: Project = findProject()): Promise<Assets> {
  const assets = await generateAssets(project, extras)
  const { sources } = assets
  for (const [path, real] of project) if (/^src\/.*\.ts$/.test(path)) sources.set(path, readText(real))
  sources.set("devsconfig.json", "{}")
  sources.set("package.json", JSON.stringify({ name: "pocket-arcade", version: VERSION }))
  return assets
}

export async function buildFirmware(options: BuildOptions = {}): Promise<Firmware> {
  const project = findProject()
  const board = loadBoard(options.board ?? DEFAULT_BOARD, project)
  for (const warning of board.warnings) console.warn(printable(warning))
  const hasMenuKey = hasKey(board.wiring, "menu")
  const boardJson = JSON.stringify(board.file)
  const attempt = async (leftOut: string[]): Promise<Compiled & Assets> => {
    const assets = await gatherSources({ ...options, hasMenuKey, leftOut }, project)
    assets.sources.set(`boards/${board.id}.board.json`, jsonForCompiler(board))
    assets.sources.set(board.entry, board.entrySource)
    options.edit?.(assets.sources)
    assets.sources.set("src/generated/parts.ts", partsModule(assets.sources.get(board.entry)))
    const { image, debug } = await compileCached(assets.sources, board.entry, options)
    return { ...assets, image: withManifest(image, manifestOf(assets)), debug }
  }
  const [{ image, debug, sources, games, items, data, leftOut }, config] = await Promise.all([
    fit(BOARD_ROOM, attempt),
    cached([board.id, boardJson], () => compileConfig(board)),
  ])
  for (const warning of silentFaults(sources, games)) console.warn(printable(warning))
  const sizes = measure({ image, debug })
  checkLimits(sizes, data)
  if (leftOut.length) console.warn(printable(leftOutNotice("To make room for your own", leftOut)))
  return { image, debug, board, games, items, config: new Uint8Array(config), sizes }
}
