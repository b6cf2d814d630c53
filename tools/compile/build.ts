// From the project's files to the image that is flashed.
import { generateAssets, type Assets, type Extras } from "./generate.ts"
import { DEFAULT_BOARD, jsonForCompiler, loadBoard, type Board } from "../project/boards/boards.ts"
import { linkContent } from "../content/link.ts"
import { cached } from "../disk/cache.ts"
import { readText, sha256 } from "../disk/files.ts"
import { codeFingerprint, toolsFingerprint } from "../disk/fingerprints.ts"
import { VERSION } from "../disk/paths.ts"
import { printable } from "../terminal/printable.ts"
import { hasKey } from "../virtual/board.ts"
import { compile, compileConfig, compilerFingerprint, type Compiled, type Sources } from "./compiler.ts"
import type { PackedItem } from "./content.ts"
import { optionalFeatures, type Feature } from "./features.ts"
import { fit, leftOutNotice } from "./fit.ts"
import { partsOf } from "./parts-module.ts"
import { packersByGame } from "../project/game-tools.ts"
import { findProject, type Project } from "../project/project.ts"
import { BOARD_ROOM, checkLimits, measure, type Sizes } from "./sizes.ts"
import { withSlots } from "./slots.ts"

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

export async function compileCached(
  sources: Sources,
  entry: string,
  { unoptimised }: Pick<BuildOptions, "unoptimised"> = {},
): Promise<Compiled> {
  const inputs = [compilerFingerprint(), entry, [...sources]]
  const plain = (): Promise<Compiled> =>
    cached(
      () => inputs,
      () => compile(sources, entry),
    )
  const optimised = async (): Promise<Compiled> => {
    const [{ optimise }, compiled] = await Promise.all([import("./optimise/optimise.ts"), plain()])
    return optimise(compiled)
  }
  const { image, debug } = await (unoptimised
    ? plain()
    : cached(() => [codeFingerprint("compile/optimise"), inputs], optimised))
  return { image: new Uint8Array(image), debug }
}

/** Everything that the compiler needs but a board file, with the bytes of each kind of flash data. */
export async function gatherSources(
  extras: Extras = {},
  project: Project = findProject(extras.games),
): Promise<Assets> {
  const assets = await generateAssets(project, extras)
  const { sources } = assets
  for (const [path, real] of project) if (/^src\/.*\.ts$/.test(path)) sources.set(path, readText(real))
  sources.set("devsconfig.json", "{}")
  sources.set("package.json", JSON.stringify({ name: "pocket-arcade", version: VERSION }))
  return assets
}

function tightenCached(compiled: Compiled): Promise<Uint8Array> {
  return cached(
    () => ["tighten", toolsFingerprint(), sha256(compiled.image)],
    async () => (await import("./tighten.ts")).tighten(compiled),
  )
}

function droppedNotice(dropped: Feature[]): string {
  const names = new Intl.ListFormat("en-GB").format(dropped.map(({ name }) => name))
  return `To fit the unoptimised code, this build leaves out ${names}. To keep more, name fewer games with --games.`
}

export async function buildFirmware(options: BuildOptions = {}): Promise<Firmware> {
  const project = findProject(options.games)
  const board = loadBoard(options.board ?? DEFAULT_BOARD, project)
  for (const warning of board.warnings) console.warn(printable(warning))
  const hasMenuKey = hasKey(board.wiring, "menu")
  const parts = partsOf(board)
  const dropped: Feature[] = []
  const attempt = async (): Promise<Compiled & Assets> => {
    const withoutFeatures = [...(options.withoutFeatures ?? []), ...dropped.map(({ constant }) => constant)]
    const extras = { ...options, hasMenuKey, parts, withoutFeatures, placeholders: true }
    const assets = await gatherSources(extras, project)
    assets.sources.set(`boards/${board.id}.board.json`, jsonForCompiler(board))
    assets.sources.set(board.entry, board.entrySource)
    options.edit?.(assets.sources)
    const { image, debug } = await compileCached(assets.sources, board.entry, options)
    // Unoptimised code is longer, and extras make room for it as they do with the stock tools.
    const isTooLong = options.unoptimised && measure({ image, debug }).codeLeft < 0
    const spare = isTooLong && (await optionalFeatures(assets.games))[dropped.length]
    if (!spare) return { ...assets, image, debug }
    dropped.push(spare)
    return attempt()
  }
  const [built, config] = await Promise.all([
    attempt(),
    cached(
      () => ["config", compilerFingerprint(), codeFingerprint("project/boards"), board.id, board.file],
      () => compileConfig(board),
    ),
  ])
  const { debug, games, data } = built
  const packers = await packersByGame(games)
  const slotted = withSlots(built.image, games, packers)
  const bare = options.unoptimised ? slotted : await tightenCached({ image: slotted, debug })
  const link = (chosen: PackedItem[]): Uint8Array =>
    linkContent(
      bare,
      chosen.map(({ item }) => item),
      [...packers.values()],
    )
  const { image, items, leftOut } = fit(BOARD_ROOM, built.items, link)
  const sizes = measure({ image, debug })
  checkLimits(sizes, data)
  if (dropped.length) console.warn(droppedNotice(dropped))
  if (leftOut.length) console.warn(printable(leftOutNotice("To make room for your own", leftOut)))
  return { image, debug, board, games, items, config: new Uint8Array(config), sizes }
}
