// Reading and replacing a board's store so that no step, and no break between steps, loses saves.
import { UserError } from "../../terminal/errors.ts"
import { sameBytes } from "../../saves/check.ts"
import { describeDamage } from "../../saves/replace.ts"
import { salvage } from "../../saves/salvage.ts"
import { word } from "../../saves/wording.ts"
import { writeLog } from "../../virtual/store-log.ts"
import { withBothLogs } from "../../virtual/store-repair.ts"
import { blankStore, readStore } from "../../virtual/store.ts"
import { STORE_AT } from "./layout.ts"
import type { Journal, Part, Session } from "./session.ts"
import { countSaves } from "./stores.ts"
import { t } from "../../terminal/words.ts"

export interface Found {
  /** What is in the board's flash. */
  raw: Uint8Array
  /** The store to go on from: `raw`, mended if torn, or the copy kept by an unfinished write, or a blank one. */
  good: Uint8Array
  /** `raw` is data that is no store, and no write of ours accounts for it. */
  unreadable: boolean
  /** `raw` is torn or damaged, and `good` has every save that could be read. */
  mended: boolean
}

const isBlank = (store: Uint8Array): boolean => store.every(byte => byte === 0xff)

/** Whether `raw` is what a write left as it broke off. Such a store may well mount, with wrong contents. */
function isWreck(raw: Uint8Array, { before, after }: Journal): boolean {
  if (sameBytes(raw, after)) return false
  // The runtime formats what it cannot mount, so a board that was switched on since may be merely empty.
  if (!countSaves(raw)) return true
  // It formats only log 0, and then goes on from log 1, which may be older than the saves in the journal.
  const formatted = blankStore()
  writeLog(formatted, { start: 0, generation: 1, entries: [] })
  // A byte that is erased, or half erased or written, has more bits set than the whole one.
  return raw.every((byte, i) => [before, after, formatted].some(whole => (byte & whole[i]) === whole[i]))
}

/** Reads the board's store, and leaves a dated backup of it. */
export async function secureSaves({ link, archive, dialogue, advice, games }: Session): Promise<Found> {
  const { mac } = link
  const journal = await archive.readJournal(mac)
  const raw = await link.readStore()
  // The flash itself may have given wrong bytes.
  if (!(await link.holdsStore(raw)))
    throw new UserError(
      t("Two readings of the board's saves differ, so nothing was changed. Try another cable or USB socket."),
    )

  const wrecked = journal && isWreck(raw, journal)
  const recovered = wrecked ? undefined : salvage(raw)
  const unreadable = !wrecked && !recovered && !isBlank(raw)
  const good = wrecked ? journal.good : (recovered?.flash ?? blankStore())
  if (!sameBytes(raw, good)) {
    if (!isBlank(raw))
      dialogue.say(
        t("Kept a copy of the board's unusable store: {name}", { name: await archive.keep(mac, raw, true) }),
      )
    if (wrecked && countSaves(good))
      dialogue.say(t("The last write to this board was cut off. Going on from the saves it had before."))
  }
  if (recovered?.flaw === "torn") dialogue.say(word("tornBoard"))
  if (recovered?.flaw === "damaged")
    dialogue.say([word("damagedBoard"), ...describeDamage(recovered, games)].join("\n"))
  if (journal && !wrecked && countSaves(journal.good) && !sameBytes(raw, journal.after)) {
    const how = advice.goBack(await archive.keep(mac, journal.good))
    dialogue.say(
      t(
        "The last write to this board was cut off, but it has saved since. Going on from its present saves.\n" +
          "{advice}",
        { advice: how },
      ),
    )
  }
  if (!isBlank(good)) dialogue.say(t("Backup: {name}", { name: await archive.keep(mac, good) }))
  return { raw, good, unreadable, mended: !!recovered?.flaw }
}

/** For a board with no saves: how to get back those that it once had, if the archive has them. */
export async function earlierSavesAdvice({ link, archive, advice }: Session): Promise<string | undefined> {
  const backup = await archive.newest(link.mac)
  return backup && t("This board had saves before. {advice}", { advice: advice.bringBack(backup) })
}

/** The board's store as a backup holds it. Throws if it has none, in words that begin with `refusal`. */
export async function takeSaves(
  session: Session,
  refusal: string,
): Promise<{ store: Uint8Array; mended: boolean }> {
  const { good, unreadable, mended } = await secureSaves(session)
  if (!unreadable && readStore(good)) return { store: withBothLogs(good), mended }
  const cause = t(
    unreadable
      ? "{refusal}: the board holds another firmware's data, or a damaged store."
      : "{refusal}: the board has no saves.",
    { refusal },
  )
  throw new UserError(`${cause}\n${(await earlierSavesAdvice(session)) ?? session.advice.install}`)
}

export function confirmUnreadable({ dialogue, advice }: Session): Promise<void> {
  return dialogue.confirm(
    t(
      "Where the saves belong, this board holds other data: that of the firmware it came with, or a damaged " +
        "store.\n{copyIsKept} Overwrite it on the board?",
      { copyIsKept: advice.copyIsKept },
    ),
  )
}

/** Writes `parts`, then the store. */
export async function replaceStore(
  { link, archive, advice }: Session,
  found: Found,
  after: Uint8Array,
  parts: Part[] = [],
): Promise<void> {
  // A question may have waited for long enough to swap the board.
  await link.identify()
  await archive.openJournal(link.mac, { good: found.good, before: found.raw, after })
  try {
    await link.write([...parts, { at: STORE_AT, bytes: after }])
  } catch (error) {
    if (!(error instanceof UserError)) throw error
    const safety = countSaves(found.good) ? [advice.savesAreSafe] : []
    throw new UserError(
      `${error.message}\n${[t("The write is unfinished."), ...safety, advice.finishWrite].join(" ")}`,
    )
  }
  await archive.closeJournal(link.mac)
}
