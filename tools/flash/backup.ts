import { existsSync } from "node:fs"
import { isDeepStrictEqual } from "node:util"
import { loadBoard } from "../project/boards/boards.ts"
import { UserError } from "../errors.ts"
import { readBytes, writeWhole } from "../files.ts"
import { recoverStore, withBothLogs } from "../virtual/store-repair.ts"
import { readStore } from "../virtual/store.ts"
import { archive, countSaves } from "./archive.ts"
import { findRoute, withBoard, type LinkOptions } from "./connect.ts"
import { earlierSavesAdvice, secureSaves } from "./saves.ts"
import type { Terminal } from "./terminal.ts"

/** The backup that is already at `path`. Anything else there, bar an empty file, is not ours to replace. */
function backupAt(path: string): Uint8Array | undefined {
  const bytes = new Uint8Array(existsSync(path) ? readBytes(path) : [])
  if (!bytes.length) return undefined
  if (!recoverStore(bytes))
    throw new UserError(`${path}: this file exists and is not a Pocket Arcade backup. Choose another name.`)
  return bytes
}

export async function backup(path: string, options: LinkOptions, terminal: Terminal): Promise<void> {
  const board = options.board === undefined ? undefined : loadBoard(options.board)
  const older = backupAt(path)

  await withBoard(await findRoute(options), board, terminal, async link => {
    const { good, unreadable, torn } = await secureSaves(link, terminal)
    const refuse = (cause: string): never => {
      const advice =
        earlierSavesAdvice(link.mac) ?? "To install Pocket Arcade, run: pocket-arcade flash --board ID"
      throw new UserError(`${path} was not written: ${cause}.\n${advice}`)
    }
    if (unreadable) refuse("the board holds another firmware's data, or a damaged store")
    if (!readStore(good)) refuse("the board has no saves")
    if (older && countSaves(older) && !countSaves(good))
      throw new UserError(
        `${path} was not replaced: it has saves, and the board has none. Choose another name.`,
      )

    const store = withBothLogs(good)
    if (older && !isDeepStrictEqual(older, store))
      terminal.say(`What ${path} held before is now in ${archive("replaced", older)}`)
    writeWhole(path, store)
    terminal.say(`Wrote ${path}${countSaves(good) ? "" : ", though the board has no saves yet"}.`)
    if (torn) terminal.say("The board itself is unchanged. To mend it, run: pocket-arcade flash --board ID")
  })
}
