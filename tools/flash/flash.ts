import { loadBoard } from "../project/boards/boards.ts"
import { buildFirmware, type BuildOptions } from "../compile/build.ts"
import { listContents } from "../compile/listing.ts"
import { loadRuntime } from "../compile/runtime.ts"
import { UserError } from "../errors.ts"
import type { Chip } from "../virtual/board.ts"
import { blankStore, readStore } from "../virtual/store.ts"
import { installProgram } from "../virtual/store-edit.ts"
import { countSaves } from "./archive.ts"
import { findRoute, withBoard, type LinkOptions } from "./connect.ts"
import { RUNTIME_AT } from "./layout.ts"
import type { Link } from "./link.ts"
import { fetchRuntime, readRuntimeFile } from "./release.ts"
import { confirmRemovals } from "./removals.ts"
import { revisionFault } from "./revision.ts"
import { bakeConfig } from "./runtime-image.ts"
import { confirmUnreadable, earlierSavesAdvice, replaceStore, secureSaves } from "./saves.ts"
import type { Terminal } from "./terminal.ts"

export interface FlashOptions extends BuildOptions, LinkOptions {
  board: string
  runtime?: string
  erase?: boolean
}

function checkRevision({ revision }: Link, chip: Chip, runtime: Uint8Array, terminal: Terminal): void {
  if (revision === undefined)
    return terminal.say(
      "This esptool does not tell the chip's revision, so the runtime may not suit it. " +
        "If the board stays dark, update esptool and flash again.",
    )
  const fault = revisionFault(runtime, chip, revision)
  if (fault)
    throw new UserError(
      `${fault}\nNothing was changed. Pass such a runtime with --runtime FILE: ` +
        'see "Chip revisions" in docs/flashing.md.',
    )
}

export async function flash(options: FlashOptions, terminal: Terminal): Promise<void> {
  // All that can fail without the board comes first, the quickest checks ahead.
  const board = loadBoard(options.board)
  const { chip } = board.wiring
  const given = options.runtime === undefined ? undefined : readRuntimeFile(options.runtime, chip)
  const route = await findRoute(options)
  const bare = given ?? (await fetchRuntime(chip, terminal))
  terminal.say(`Building for ${board.id}...`)
  const [firmware, vm] = await Promise.all([buildFirmware(options), loadRuntime()])
  const { image, config } = firmware
  terminal.say(listContents(firmware))
  const runtime = { at: RUNTIME_AT[chip], bytes: bakeConfig(bare, chip, config) }

  await withBoard(route, board, terminal, async link => {
    checkRevision(link, chip, bare, terminal)
    const found = await secureSaves(link, terminal)
    if (found.unreadable) await confirmUnreadable(terminal)
    else if (options.erase) await terminal.confirm("Erase all saves, scores and settings on this board?")
    await confirmRemovals(readStore(found.good)?.program, image, terminal)
    const store = installProgram(vm, image, options.erase ? blankStore() : found.good)
    await replaceStore(link, found, store, [runtime])

    const kept = countSaves(store) > 0
    terminal.say(`Pocket Arcade is on the board${kept ? ", with its saves and scores kept" : ""}.`)
    const advice = !kept && earlierSavesAdvice(link.mac)
    if (advice) terminal.say(advice)
  })
}
