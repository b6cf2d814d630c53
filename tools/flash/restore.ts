import { isDeepStrictEqual } from "node:util"
import { loadBoard } from "../project/boards/boards.ts"
import { loadRuntime } from "../compile/runtime.ts"
import { readStoreFile } from "../saves/store-file.ts"
import { blankStore, readStore } from "../virtual/store.ts"
import { installProgram, writeRecords } from "../virtual/store-edit.ts"
import { countSaves } from "./archive.ts"
import { findRoute, withBoard, type LinkOptions } from "./connect.ts"
import { confirmUnreadable, replaceStore, secureSaves } from "./saves.ts"
import type { Terminal } from "./terminal.ts"

const TUNING_KEY = "panel"

export async function restore(path: string, options: LinkOptions, terminal: Terminal): Promise<void> {
  const board = options.board === undefined ? undefined : loadBoard(options.board)
  const { records } = readStore(readStoreFile(path, terminal.say))!
  const route = await findRoute(options)
  const vm = await loadRuntime()

  await withBoard(route, board, terminal, async link => {
    const found = await secureSaves(link, terminal)
    const present = readStore(found.good)
    // The panel's tuning belongs to the board, not to the player.
    const tuning = present?.records.get(TUNING_KEY)
    if (tuning) records.set(TUNING_KEY, tuning)
    if (found.unreadable) await confirmUnreadable(terminal)
    else if (countSaves(found.good) && !isDeepStrictEqual(present?.records, records))
      await terminal.confirm(
        `Replace the board's saves and scores with those in ${path}${records.size ? "" : ", which has none"}?`,
      )
    // The file's own program is never used: it may be built for another board's pins.
    const program = present?.program
    const empty = program ? installProgram(vm, program) : blankStore()
    await replaceStore(link, found, writeRecords(vm, empty, records))

    terminal.say(`The board now has the saves from ${path}.`)
    if (!program) terminal.say("It has no program yet. This keeps the saves: pocket-arcade flash --board ID")
  })
}
