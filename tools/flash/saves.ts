// Reading and replacing a board's store so that no step, and no break between steps, loses saves.
import { isDeepStrictEqual } from "node:util"
import { UserError } from "../errors.ts"
import { tornNotice } from "../saves/torn-notice.ts"
import { writeLog } from "../virtual/store-log.ts"
import { recoverStore } from "../virtual/store-repair.ts"
import { blankStore, readStore } from "../virtual/store.ts"
import { liveLog } from "../virtual/store-log.ts"
import { archive, countSaves, newestBackup, restoreCommand } from "./archive.ts"
import { closeJournal, openJournal, readJournal, type Journal } from "./journal.ts"
import { STORE_AT } from "./layout.ts"
import type { Link, Part } from "./link.ts"
import type { Terminal } from "./terminal.ts"

export interface Found {
  /** What is in the board's flash. */
  raw: Uint8Array
  /** The store to go on from: `raw`, mended if torn, or what an unfinished write set aside, or a blank one. */
  good: Uint8Array
  /** `raw` is data that is no store, and no write of ours accounts for it. */
  unreadable: boolean
  /** A power cut has torn `raw`, and `good` has every save that was finished. */
  torn: boolean
}

const isBlank = (store: Uint8Array): boolean => store.every(byte => byte === 0xff)

/** Whether `raw` is what a write left as it broke off. Such a store may well mount, with wrong contents. */
function isWreck(raw: Uint8Array, { before, after }: Journal): boolean {
  if (isDeepStrictEqual(raw, after)) return false
  // The runtime formats what it cannot mount, so a board that was switched on since may be merely empty.
  if (!countSaves(raw)) return true
  // It formats only log 0, and then goes on from log 1, which may be older than the saves in the journal.
  const formatted = blankStore()
  writeLog(formatted, { start: 0, generation: 1, entries: [] })
  // A byte that is erased, or half erased or written, has more bits set than the whole one.
  return raw.every((byte, i) => [before, after, formatted].some(whole => (byte & whole[i]) === whole[i]))
}

/** Reads the board's store, and leaves a dated backup of it. */
export async function secureSaves(link: Link, terminal: Terminal): Promise<Found> {
  const { mac } = link
  const journal = readJournal(mac)
  const raw = await link.readStore("Reading the saves")
  await link.verifyStore(raw)

  const wrecked = journal && isWreck(raw, journal)
  const recovered = wrecked ? undefined : recoverStore(raw)
  const unreadable = !wrecked && !recovered && !isBlank(raw)
  const torn = recovered?.torn ?? false
  const good = wrecked ? journal.good : (recovered?.flash ?? blankStore())
  if (!isDeepStrictEqual(raw, good)) {
    if (!isBlank(raw)) terminal.say(`Kept a copy of the board's unusable store: ${archive(mac, raw, true)}`)
    if (wrecked && countSaves(good))
      terminal.say("The last write to this board was cut off. Going on from the saves it had before.")
  }
  if (torn) terminal.say(tornNotice("the board's store"))
  if (journal && !wrecked && countSaves(journal.good) && !isDeepStrictEqual(raw, journal.after)) {
    const command = restoreCommand(archive(mac, journal.good))
    terminal.say(
      "The last write to this board was cut off, but it has saved since. Going on from its present saves.\n" +
        `To go back to those from before that write, run: ${command}`,
    )
  }
  if (!isBlank(good)) terminal.say(`Backup: ${archive(mac, good)}`)
  return { raw, good, unreadable, torn }
}

/** For a board with no saves: how to get back those that it once had, if this computer has them. */
export function earlierSavesAdvice(mac: string): string | undefined {
  const path = newestBackup(mac)
  return path && `This board had saves before. To bring them back, run: ${restoreCommand(path)}`
}

export function confirmUnreadable(terminal: Terminal): Promise<void> {
  return terminal.confirm(
    "Where the saves belong, this board holds other data: that of the firmware it came with, or a damaged " +
      "store.\nA copy is kept on this computer. Overwrite it on the board?",
  )
}

/** Writes `parts`, then the store, and reads the store back. */
export async function replaceStore(
  link: Link,
  found: Found,
  after: Uint8Array,
  parts: Part[] = [],
): Promise<void> {
  // A question may have waited for long enough to swap the board.
  await link.identify()
  openJournal(link.mac, { good: found.good, before: found.raw, after })
  try {
    await link.write([...parts, { at: STORE_AT, bytes: after }])
    // Contents, not bytes: some USB bridges restart the board between steps, and the runtime may then write.
    const [written, wanted] = [await link.readStore("Checking"), after].map(flash => {
      const store = readStore(flash)
      // Log 1 would stand in for a log 0 that was not written.
      return [store?.program, store?.records, liveLog(flash)?.start]
    })
    if (!isDeepStrictEqual(written, wanted))
      throw new UserError("The board does not hold what was written to it. Try another cable or USB socket.")
  } catch (error) {
    if (!(error instanceof UserError)) throw error
    const saves = countSaves(found.good) ? " The saves are safe on this computer." : ""
    throw new UserError(
      `${error.message}\nThe write is unfinished.${saves} Run the same command again to finish it.`,
    )
  }
  closeJournal(link.mac)
}
