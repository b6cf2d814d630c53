import { existsSync } from "node:fs"
import { loadBoard } from "../project/boards/boards.ts"
import { UserError } from "../terminal/errors.ts"
import { readBytes, writeWhole } from "../disk/files.ts"
import { sameBytes } from "../saves/check.ts"
import { salvage } from "../saves/salvage.ts"
import { keepBackup } from "./archive.ts"
import { findRoute, withBoard, type LinkOptions } from "./connect.ts"
import { takeSaves } from "./core/saves.ts"
import { countSaves } from "./core/stores.ts"
import type { Terminal } from "./terminal.ts"

/** The backup that is already at `path`. Anything else there, bar an empty file, is not ours to replace. */
function backupAt(path: string): Uint8Array | undefined {
  const bytes = new Uint8Array(existsSync(path) ? readBytes(path) : [])
  if (!bytes.length) return undefined
  if (!salvage(bytes))
    throw new UserError(`${path}: this file exists and is not a Pocket Arcade backup. Choose another name.`)
  return bytes
}

export async function backup(path: string, options: LinkOptions, terminal: Terminal): Promise<void> {
  const board = options.board === undefined ? undefined : loadBoard(options.board)
  const older = backupAt(path)

  await withBoard(await findRoute(options, board), board, terminal, "verify-flash", async session => {
    const { store, mended } = await takeSaves(session, `${path} was not written`)
    if (older && countSaves(older) && !countSaves(store))
      throw new UserError(
        `${path} was not replaced: it has saves, and the board has none. Choose another name.`,
      )

    if (older && !sameBytes(older, store))
      terminal.say(`What ${path} held before is now in ${keepBackup("replaced", older)}`)
    writeWhole(path, store)
    terminal.say(`Wrote ${path}${countSaves(store) ? "" : ", though the board has no saves yet"}.`)
    if (mended) terminal.say("The board itself is unchanged. To mend it, run: pocket-arcade flash --board ID")
  })
}
