// The files that the page installs from: the list of boards, each board's build and each chip's runtime.
import { availableParallelism } from "node:os"
import pMap from "p-map"
import { buildFirmware, type BuildOptions } from "../compile/build.ts"
import { sha256 } from "../disk/files.ts"
import { explained, UserError } from "../terminal/errors.ts"
import { fetchRuntime, readRuntimeFiles, runtimeUrl } from "../flash/release.ts"
import { boardIds, loadBoard } from "../project/boards/boards.ts"
import type { Chip, Wiring } from "../virtual/board.ts"
import { CHIPS } from "../virtual/chips.ts"
import { boardFile, chipFile, jsonBytes, OFFERS_FILE } from "./page/protocol.ts"
import type { BoardBuild, Offer, PageFiles } from "./page/protocol.ts"

/** Each compile is a process of its own, with several hundred MB. */
const BUILDS_AT_ONCE = Math.min(availableParallelism(), 4)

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
    if (path === OFFERS_FILE) return jsonBytes(this.boards())
    const chip = (Object.keys(CHIPS) as Chip[]).find(chip => chipFile(chip) === path)
    if (chip) return this.runtime(chip)
    const id = boardIds().find(id => boardFile(id) === path)
    return id === undefined ? undefined : this.build(id)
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
    let done = 0
    const offerOf = async (board: Offer): Promise<Offer> => {
      const missing = await this.addBuild(files, board.wiring)
      report(++done / boards.length)
      return { ...board, missing }
    }
    const offers = await pMap(boards, offerOf, { concurrency: BUILDS_AT_ONCE })
    return files.set(OFFERS_FILE, jsonBytes(offers))
  }

  /** Returns what the page is to say, if the board cannot be offered. */
  private async addBuild(files: PageFiles, { id, chip }: Wiring): Promise<string | undefined> {
    if (!files.has(chipFile(chip)))
      return `This site was written without the ${CHIPS[chip].name}'s runtime. Install with this command:`
    try {
      files.set(boardFile(id), await this.build(id))
    } catch (error) {
      this.say(`The page cannot install on ${id}: ${asUserError(error).message}`)
      return "This site's firmware could not be built for this board. Install the usual one with this command:"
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

  private async build(board: string): Promise<Uint8Array> {
    const { image, config } = await buildFirmware({ ...this.choices(), board })
    const base64 = (bytes: Uint8Array): string => Buffer.from(bytes).toString("base64")
    return jsonBytes({ image: base64(image), config: base64(config) } satisfies BoardBuild)
  }
}
