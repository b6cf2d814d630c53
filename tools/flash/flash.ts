import { loadBoard } from "../project/boards/boards.ts"
import { loadPackers } from "../project/game-tools.ts"
import { buildFirmware, type BuildOptions } from "../compile/build.ts"
import { listContents } from "../compile/listing.ts"
import { loadRuntime } from "../compile/runtime.ts"
import { findRoute, withBoard, type LinkOptions } from "./connect.ts"
import { install, preparePayload } from "./core/install.ts"
import { fetchRuntime, readRuntimeFile } from "./release.ts"
import type { Terminal } from "./terminal.ts"

export interface FlashOptions extends BuildOptions, LinkOptions {
  board: string
  runtime?: string
  erase?: boolean
  keep?: boolean
}

export async function flash(options: FlashOptions, terminal: Terminal): Promise<void> {
  // All that can fail without the board comes first, the quickest checks ahead.
  const board = loadBoard(options.board)
  const { chip } = board.wiring
  const given = options.runtime === undefined ? undefined : readRuntimeFile(options.runtime, chip)
  const route = await findRoute(options, board)
  const bare = given ?? (await fetchRuntime(chip, terminal))
  terminal.say(`Building for ${board.id}...`)
  const [firmware, vm] = await Promise.all([buildFirmware(options), loadRuntime()])
  terminal.say(listContents(firmware))
  const payload = preparePayload(chip, bare, firmware, await loadPackers())
  await withBoard(route, board, terminal, "write-flash", session => install(session, vm, payload, options))
}
