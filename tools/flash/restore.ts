import { loadBoard } from "../project/boards/boards.ts"
import { loadRuntime } from "../compile/runtime.ts"
import { readStoreFile } from "../saves/store-file.ts"
import { findRoute, withBoard, type LinkOptions } from "./connect.ts"
import { restoreSaves } from "./core/restore.ts"
import type { Terminal } from "./terminal.ts"

export async function restore(path: string, options: LinkOptions, terminal: Terminal): Promise<void> {
  const board = options.board === undefined ? undefined : loadBoard(options.board)
  const incoming = { ...readStoreFile(path, terminal.say), file: path }
  const route = await findRoute(options, board)
  const vm = await loadRuntime()
  await withBoard(route, board, terminal, "write-flash", session => restoreSaves(session, vm, incoming))
}
