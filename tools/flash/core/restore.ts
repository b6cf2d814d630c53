// Putting saves on a board that is connected. It keeps its own program.
import { hasNoSaves } from "../../saves/check.ts"
import { isDamaged, replaceSaves, type Holder, type Incoming, type Plan } from "../../saves/replace.ts"
import { blankStore, readStore } from "../../virtual/store.ts"
import { installProgram, writeRecords } from "../../virtual/store-edit.ts"
import { confirmUnreadable, replaceStore, secureSaves } from "./saves.ts"
import type { Session } from "./session.ts"
import { t } from "../../terminal/words.ts"

function describeResult(incoming: Incoming, { records, kept }: Plan): string {
  const { file } = incoming
  if (hasNoSaves(records)) return t("The board now has no saves.")
  if (!file) return t("The board now has the saves from this page.")
  if (!isDamaged(incoming)) return t("The board now has the saves from {file}.", { file })
  return kept.size
    ? t("The board now has the undamaged saves from {file}, and its own copy of the rest.", { file })
    : t("The board now has the undamaged saves from {file}.", { file })
}

/** `checkCurrent` throws if the saves have gone stale while the board was read or a question waited. */
export async function restoreSaves(
  session: Session,
  vm: WebAssembly.Module,
  incoming: Incoming,
  checkCurrent?: () => void,
): Promise<void> {
  const { dialogue, advice, games } = session
  const found = await secureSaves(session)
  const present = readStore(found.good)
  // The file's own program is never used: it may be built for another board's pins.
  const program = present?.program
  const board: Holder = {
    place: "board",
    records: present?.records ?? new Map(),
    async agrees({ title, lines }) {
      await dialogue.confirm([...lines, title].join("\n"))
      return true
    },
    // `secureSaves` has done so.
    backUp: async () => true,
    async write(records) {
      if (found.unreadable) await confirmUnreadable(session)
      checkCurrent?.()
      const empty = program ? installProgram(vm, program) : blankStore()
      await replaceStore(session, found, writeRecords(vm, empty, records))
    },
  }
  const plan = await replaceSaves(board, incoming, games)
  if (!plan) return
  dialogue.say(describeResult(incoming, plan))
  if (!program) dialogue.say(t("It has no program yet. {advice}", { advice: advice.addProgram }))
}
