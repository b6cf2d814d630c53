// The store as a file, in the form that `pocket-arcade run --flash` reads and writes.
import { checkRecords, hasNoSaves, planRestore } from "../../saves/check.ts"
import { tornNotice } from "../../saves/torn-notice.ts"
import { recoverStore, withBothLogs, type Recovered } from "../../virtual/store-repair.ts"
import { readStore, STORE_BYTES } from "../../virtual/store.ts"
import { byId, download } from "./dom.ts"
import type { Machine } from "./machine.ts"
import { ask, notify } from "./messages.ts"
import type { Records, Saves } from "./saves.ts"
import type { TabLock } from "./tab-lock.ts"

async function readFile(file: File): Promise<Recovered> {
  if (file.size !== STORE_BYTES)
    throw new Error(`not a Pocket Arcade backup: it has ${file.size} bytes, not ${STORE_BYTES}`)
  const store = recoverStore(new Uint8Array(await file.arrayBuffer()))
  if (!store) throw new Error("not a Pocket Arcade backup: it holds no store that can be read")
  return store
}

export const recordsIn = (flash: Uint8Array): Records => readStore(withBothLogs(flash))!.records

/** Asks first about a file that has damaged saves, or none. */
async function isApproved(name: string, records: Records): Promise<boolean> {
  const damaged = checkRecords(records)
  if (!damaged.length && !hasNoSaves(records)) return true
  const answer = await ask({
    title: damaged.length ? `${name} has damaged saves` : `${name} holds no saves`,
    text: damaged.length
      ? "For those listed here, the browser keeps its own. All its other saves give way to the rest of the file."
      : "Opening it erases all the saves in this browser.",
    damaged,
    yes: "Open it anyway",
    no: "Keep my saves",
  })
  return answer === "yes"
}

/** The saves of the page's handheld, for whatever moves them. */
export interface PageSaves {
  /** False while another tab has the handheld. */
  isHere(): boolean
  /** Has a game in progress save itself. */
  pause(): void
  records(): Records
  /** Says whether it did, and offers to undo it. `source` names where the records come from. */
  replace(source: string, records: Records, remark?: string): Promise<boolean>
}

export function wireBackup(machine: Machine, saves: Saves, lock: TabLock): PageSaves {
  const picker = byId<HTMLInputElement>("file")

  function restartWith(records: Records, notice: string, undo?: () => void): void {
    machine.load(records)
    notify(notice, undo)
    saves.keep(records)
    machine.powerOn()
  }

  async function replace(source: string, incoming: Records, remark = ""): Promise<boolean> {
    machine.pause()
    if (!(await isApproved(source, incoming)) || !lock.isHeld) return false
    const before = recordsIn(machine.flash())
    const { records } = planRestore(incoming, before)
    const undo = (): void => restartWith(before, "The earlier saves are back.")
    restartWith(records, `Now using the saves from ${source}.${remark}`, undo)
    return true
  }

  async function open(file: File): Promise<void> {
    const { flash, torn } = await readFile(file)
    await replace(file.name, recordsIn(flash), torn ? ` ${tornNotice("that file")}` : "")
  }

  byId("download").onclick = () => {
    machine.pause()
    download(new Blob([withBothLogs(machine.flash()).slice()]), ".bin")
  }
  byId("open").onclick = () => {
    machine.pause()
    picker.click()
  }
  picker.onchange = async () => {
    const file = picker.files?.[0]
    if (!file) return
    await open(file).catch((error: Error) => notify(`${file.name}: ${error.message.replace(/\.$/, "")}.`))
    // Choosing the same file again must count as a change.
    picker.value = ""
  }
  return {
    isHere: () => lock.isHeld,
    pause: () => machine.pause(),
    records: () => recordsIn(machine.flash()),
    replace,
  }
}
