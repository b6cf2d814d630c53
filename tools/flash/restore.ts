import { isDeepStrictEqual } from "node:util"
import { loadBoard } from "../project/boards/boards.ts"
import { loadRuntime } from "../compile/runtime.ts"
import { checkRecords, hasNoSaves, planRestore, type RestorePlan } from "../saves/check.ts"
import { PANEL } from "../saves/layouts.ts"
import { readStoreFile } from "../saves/store-file.ts"
import { printableLine } from "../printable.ts"
import { blankStore, readStore } from "../virtual/store.ts"
import { installProgram, writeRecords } from "../virtual/store-edit.ts"
import { findRoute, withBoard, type LinkOptions } from "./connect.ts"
import { confirmUnreadable, replaceStore, secureSaves } from "./saves.ts"
import type { Terminal } from "./terminal.ts"

const listOf = (keys: string[]): string => keys.map(printableLine).join(", ")

/** What is wrong with a backup, in lines. None if it is clean. */
function describeFlaws(path: string, records: Map<string, Uint8Array>): string[] {
  if (hasNoSaves(records)) return [`${path} is empty: it has no saves.`]
  const damaged = checkRecords(records).map(({ key, problem }) => `  ${printableLine(key)}: ${problem}`)
  return damaged.length ? [`${path} has damaged records, which cannot be restored:`, ...damaged] : []
}

function describeLoss({ kept, replaced, removed }: RestorePlan): string[] {
  const lines: string[] = []
  if (kept.length) lines.push(`The board would keep its own good copy of: ${listOf(kept)}`)
  if (replaced.length) lines.push(`The board would get the backup's copy of: ${listOf(replaced)}`)
  if (removed.length) lines.push(`The board would lose: ${listOf(removed)}`)
  if (!replaced.length && !removed.length) lines.push("The board would lose nothing.")
  return lines
}

function describeResult(path: string, { records, kept }: RestorePlan, isClean: boolean): string {
  if (isClean) return `The board now has the saves from ${path}.`
  if (hasNoSaves(records)) return "The board now has no saves."
  const own = kept.length ? `, and its own copy of: ${listOf(kept)}` : "."
  return `The board now has the undamaged saves from ${path}${own}`
}

export async function restore(path: string, options: LinkOptions, terminal: Terminal): Promise<void> {
  const board = options.board === undefined ? undefined : loadBoard(options.board)
  const { records } = readStore(readStoreFile(path, terminal.say))!
  const flaws = describeFlaws(path, records)
  flaws.forEach(line => terminal.say(line))
  const route = await findRoute(options)
  const vm = await loadRuntime()

  await withBoard(route, board, terminal, async link => {
    const found = await secureSaves(link, terminal)
    const present = readStore(found.good)
    const own = present?.records ?? new Map<string, Uint8Array>()
    // The panel's tuning belongs to the board, not to the player.
    const tuning = own.get(PANEL.key)
    if (tuning) records.delete(PANEL.key)
    const plan = planRestore(records, new Map([...own].filter(([key]) => key !== PANEL.key)))
    if (tuning) plan.records.set(PANEL.key, tuning)

    if (flaws.length) {
      describeLoss(plan).forEach(line => terminal.say(line))
      await terminal.confirm(`Restore ${path} all the same?`)
    } else if (own.size && !isDeepStrictEqual(own, plan.records))
      await terminal.confirm(`Replace the board's saves and scores with those in ${path}?`)
    if (found.unreadable) await confirmUnreadable(terminal)
    // The file's own program is never used: it may be built for another board's pins.
    const program = present?.program
    const empty = program ? installProgram(vm, program) : blankStore()
    await replaceStore(link, found, writeRecords(vm, empty, plan.records))

    terminal.say(describeResult(path, plan, flaws.length === 0))
    if (!program) terminal.say("It has no program yet. This keeps the saves: pocket-arcade flash --board ID")
  })
}
