// The files that the page installs from: the list of boards, each board's build and each chip's runtime.
// All but the runtimes come in each language, as does the build that the page plays.
import { availableParallelism } from "node:os"
import pMap from "p-map"
import { buildFirmware, type BuildOptions, type Firmware } from "../compile/build.ts"
import { sha256 } from "../disk/files.ts"
import { explained, UserError } from "../terminal/errors.ts"
import { fetchRuntime, readRuntimeFiles, runtimeUrl } from "../flash/release.ts"
import { boardIds, loadBoard } from "../project/boards/boards.ts"
import type { Chip, Wiring } from "../virtual/board.ts"
import { CHIPS } from "../virtual/chips.ts"
import { pageLanguages } from "./languages.ts"
import { toBase64 } from "./page/base64.ts"
import {
  boardFile,
  BUILD_FILE,
  chipFile,
  DEBUG_FILE,
  inLanguage,
  jsonBytes,
  OFFERS_FILE,
} from "./page/protocol.ts"
import type { BoardBuild, Offer, PageFiles, Variant } from "./page/protocol.ts"
import { mark } from "../terminal/words.ts"

/** Each compile is a process of its own, with several hundred MB. */
const BUILDS_AT_ONCE = Math.min(availableParallelism(), 4)

const NO_RUNTIME: Record<Chip, string> = mark({
  esp32: "This site was written without the ESP32's runtime. Install with this command:",
  esp32c3: "This site was written without the ESP32-C3's runtime. Install with this command:",
  esp32s3: "This site was written without the ESP32-S3's runtime. Install with this command:",
})

const buildBytes = ({ image, config }: Firmware): Uint8Array =>
  jsonBytes({ image: toBase64(image), config: toBase64(config) } satisfies BoardBuild)

/** Passes on anything but a failure that the user can mend. */
function asUserError(thrown: unknown): UserError {
  const error = explained(thrown)
  if (error instanceof UserError) return error
  throw error
}

export class InstallFiles {
  private readonly given: Map<Chip, Uint8Array>

  /** `choices` is asked at each build, since the project file may change while the page is served. */
  constructor(
    runtimePaths: string[],
    private readonly choices: () => BuildOptions,
    private readonly say: (line: string) => void,
  ) {
    this.given = readRuntimeFiles(runtimePaths)
  }

  /** Makes one file, as a page asks for it. Undefined if `path` is none of these. */
  async one(path: string): Promise<Uint8Array | undefined> {
    const chip = (Object.keys(CHIPS) as Chip[]).find(chip => chipFile(chip) === path)
    if (chip) return this.runtime(chip)
    for (const variant of this.variants()) {
      const is = (name: string): boolean => inLanguage(name, variant) === path
      if (is(OFFERS_FILE)) return jsonBytes(this.boards())
      if (variant && (is(BUILD_FILE) || is(DEBUG_FILE))) return (await this.played(variant)).get(path)
      const id = boardIds().find(id => is(boardFile(id)))
      if (id !== undefined) return buildBytes(await this.build(variant, id))
    }
  }

  /** Makes all that can be made, and says what cannot. A board whose runtime is missing is not built. */
  async all(report: (part: number) => void): Promise<PageFiles> {
    const files: PageFiles = new Map()
    const boards = this.boards()
    const chips = [...new Set(boards.map(({ wiring }) => wiring.chip))]
    const runtimes = await Promise.all(chips.map(chip => this.runtime(chip).catch(asUserError)))
    chips.forEach((chip, index) => {
      const runtime = runtimes[index]
      if (runtime instanceof UserError)
        this.say(
          `The page cannot install on an ${CHIPS[chip].name}: its runtime could not be downloaded (${runtime.cause ?? runtime.message}).\n` +
            `  Try again, or pass this file with --runtime FILE: ${runtimeUrl(chip)}`,
        )
      else {
        files.set(chipFile(chip), runtime)
        this.say(`The ${CHIPS[chip].name}'s runtime has SHA-256 ${sha256(runtime)}`)
      }
    })
    const [, ...others] = this.variants()
    await pMap(others, variant => this.addPlayed(files, variant), { concurrency: BUILDS_AT_ONCE })
    const variants = [undefined, ...others.filter(variant => files.has(inLanguage(BUILD_FILE, variant)))]
    const jobs = variants.flatMap(variant => boards.map(board => ({ variant, offer: { ...board } })))
    let done = 0
    const run = async ({ variant, offer }: (typeof jobs)[number]): Promise<void> => {
      offer.missing = await this.addBuild(files, offer.wiring, variant)
      report(++done / jobs.length)
    }
    await pMap(jobs, run, { concurrency: BUILDS_AT_ONCE })
    for (const variant of variants) {
      const offers = jobs.filter(job => job.variant === variant).map(({ offer }) => offer)
      files.set(inLanguage(OFFERS_FILE, variant), jsonBytes(offers))
    }
    return files
  }

  private variants(): Variant[] {
    return [undefined, ...pageLanguages(this.choices().language).slice(1)]
  }

  private async played(variant: Variant): Promise<PageFiles> {
    const firmware = await this.build(variant)
    return new Map([
      [inLanguage(BUILD_FILE, variant), buildBytes(firmware)],
      [inLanguage(DEBUG_FILE, variant), jsonBytes(firmware.debug)],
    ])
  }

  /** Content that just fits in one language must not keep the site from being written. */
  private async addPlayed(files: PageFiles, variant: Variant): Promise<void> {
    try {
      for (const [path, bytes] of await this.played(variant)) files.set(path, bytes)
    } catch (error) {
      this.say(`The page has no firmware in ${variant}: ${asUserError(error).message}`)
    }
  }

  /** Returns what the page is to say, if the board cannot be offered. */
  private async addBuild(
    files: PageFiles,
    { id, chip }: Wiring,
    variant: Variant,
  ): Promise<string | undefined> {
    if (!files.has(chipFile(chip))) return NO_RUNTIME[chip]
    try {
      files.set(inLanguage(boardFile(id), variant), buildBytes(await this.build(variant, id)))
    } catch (error) {
      this.say(
        `The page cannot install on ${id}${variant ? ` in ${variant}` : ""}: ${asUserError(error).message}`,
      )
      return mark(
        "This site's firmware could not be built for this board. Install the usual one with this command:",
      )
    }
  }

  /** A mistake in one board's file must not keep the others from the page. */
  private boards(): Offer[] {
    return boardIds().flatMap(id => {
      try {
        const { wiring, file } = loadBoard(id)
        return [{ wiring, bootloader: file.$bootloader }]
      } catch (error) {
        this.say(`The page does not offer ${id}: ${asUserError(error).message}`)
        return []
      }
    })
  }

  private async runtime(chip: Chip): Promise<Uint8Array> {
    return this.given.get(chip) ?? fetchRuntime(chip, { progress() {} })
  }

  private build(variant: Variant, board?: string): Promise<Firmware> {
    const choices = this.choices()
    return buildFirmware({ ...choices, board: board ?? choices.board, language: variant ?? choices.language })
  }
}
