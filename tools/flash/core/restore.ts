// Putting saves on a board that is connected. It keeps its own program.
import { checkRecords, hasNoSaves, planRestore, type RestorePlan } from "../../saves/check.ts"
import { PANEL } from "../../saves/layouts.ts"
import { printableLine } from "../../terminal/printable.ts"
import { blankStore, readStore } from "../../virtual/store.ts"
import { installProgram, writeRecords } from "../../virtual/store-edit.ts"
import { confirmUnreadable, replaceStore, secureSaves } from "./saves.ts"
import type { Session } from "./session.ts"
import { sameRecords, type Records } from "./stores.ts"

const listOf = (keys: string[]): string => keys.map(printableLine).join(", ")

/** What is wrong with a backup, in lines. None if it is clean. */
export function describeFlaws(source: string, records: Records): string[] {
  if (hasNoSaves(records)) return [`${source} is empty: it has no saves.`]
  const damaged = checkRecords(records).map(({ key, problem }) => `  ${printableLine(key)}: ${problem}`)
  return damaged.length ? [`${source} has damaged records, which cannot be restored:`, ...damaged] : []
}

function describeLoss({ kept, replaced, removed }: RestorePlan): string[] {
  const lines: string[] = []
  if (kept.length) lines.push(`The board would keep its own good copy of: ${listOf(kept)}`)
  if (replaced.length) lines.push(`The board would get the backup's copy of: ${listOf(replaced)}`)
  if (removed.length) lines.push(`The board would lose: ${listOf(removed)}`)
  if (!replaced.length && !removed.length) lines.push("The board would lose nothing.")
  return lines
}

function describeResult(source: string, { records, kept }: RestorePlan, isClean: boolean): string {
  if (isClean) return `The board now has the saves from ${source}.`
  if (hasNoSaves(records)) return "The board now has no saves."
  const own = kept.length ? `, and its own copy of: ${listOf(kept)}` : "."
  return `The board now has the undamaged saves from ${source}${own}`
}

/** `source` names where `saves` come from. The caller has shown their flaws. */
export async function restoreSaves(
  session: Session,
  vm: WebAssembly.Module,
  source: string,
  saves: Records,
): Promise<void> {
  const { dialogue, advice } = session
  const records = new Map(saves)
  const flaws = describeFlaws(source, records)
  const found = await secureSaves(session)
  const present = readStore(found.good)
  const own = present?.records ?? new Map<string, Uint8Array>()
  // The panel's tuning belongs to the board, not to the player.
  const tuning = own.get(PANEL.key)
  if (tuning) records.delete(PANEL.key)
  const plan = planRestore(records, new Map([...own].filter(([key]) => key !== PANEL.key)))
  if (tuning) plan.records.set(PANEL.key, tuning)

  if (flaws.length) {
    describeLoss(plan).forEach(line => dialogue.say(line))
    await dialogue.confirm(`Restore ${source} all the same?`)
  } else if (own.size && !sameRecords(own, plan.records))
    await dialogue.confirm(`Replace the board's saves and scores with those in ${source}?`)
  if (found.unreadable) await confirmUnreadable(session)
  // The file's own program is never used: it may be built for another board's pins.
  const program = present?.program
  const empty = program ? installProgram(vm, program) : blankStore()
  await replaceStore(session, found, writeRecords(vm, empty, plan.records))

  dialogue.say(describeResult(source, plan, flaws.length === 0))
  if (!program) dialogue.say(`It has no program yet. To add one and keep the saves, ${advice.install}`)
}
