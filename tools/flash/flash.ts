import { loadBoard } from "../boards/boards.ts"
import { buildFirmware, type BuildOptions } from "../build/build.ts"
import { loadRuntime } from "../build/runtime.ts"
import { blankStore } from "../virtual/store.ts"
import { installProgram } from "../virtual/store-edit.ts"
import { findRoute, withBoard, type LinkOptions } from "./connect.ts"
import { RUNTIME_AT } from "./layout.ts"
import { fetchRuntime, readRuntimeFile } from "./release.ts"
import { bakeConfig } from "./runtime-image.ts"
import { confirmUnreadable, countSaves, earlierSavesAdvice, replaceStore, secureSaves } from "./saves.ts"
import type { Terminal } from "./terminal.ts"

export interface FlashOptions extends BuildOptions, LinkOptions {
  board: string
  runtime?: string
  erase?: boolean
}

export async function flash(options: FlashOptions, terminal: Terminal): Promise<void> {
  // All that can fail without the board comes first, the quickest checks ahead.
  const board = loadBoard(options.board)
  const { chip } = board.wiring
  const given = options.runtime === undefined ? undefined : readRuntimeFile(options.runtime, chip)
  const route = await findRoute(options)
  const bare = given ?? (await fetchRuntime(chip, terminal))
  terminal.say(`Building for ${board.id}...`)
  const [{ image, config }, vm] = await Promise.all([buildFirmware(options), loadRuntime()])
  const runtime = { at: RUNTIME_AT[chip], bytes: bakeConfig(bare, chip, config) }

  await withBoard(route, board, terminal, async link => {
    const found = await secureSaves(link, terminal)
    if (found.unreadable) await confirmUnreadable(terminal)
    else if (options.erase) await terminal.confirm("Erase all saves, scores and settings on this board?")
    const store = installProgram(vm, image, options.erase ? blankStore() : found.good)
    await replaceStore(link, found, store, [runtime])

    const kept = countSaves(store) > 0
    terminal.say(`Pocket Arcade is on the board${kept ? ", with its saves and scores kept" : ""}.`)
    const advice = !kept && earlierSavesAdvice(link.mac)
    if (advice) terminal.say(advice)
  })
}
