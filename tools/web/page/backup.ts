// The page's saves as a file, in the form that `pocket-arcade run --flash` reads and writes, and their replacement.
import { hasNoSaves, sameRecords } from "../../saves/check.ts"
import type { GameNames } from "../../saves/naming.ts"
import { isDamaged, replaceSaves, type Holder, type Incoming } from "../../saves/replace.ts"
import { refusalOf, salvage, type Salvage } from "../../saves/salvage.ts"
import { word } from "../../saves/wording.ts"
import { withBothLogs } from "../../virtual/store-repair.ts"
import { STORE_BYTES } from "../../virtual/store.ts"
import { byId, download } from "./dom.ts"
import type { Machine } from "./machine.ts"
import { ask, notify } from "./messages.ts"
import type { Saves } from "./saves.ts"
import type { TabLock } from "./tab-lock.ts"
import { t } from "../../terminal/words.ts"

/** The saves of the page's handheld, for whatever moves them. */
export interface PageSaves {
  /** False while another tab has the handheld. */
  isHere(): boolean
  /** Has a game in progress save itself. */
  pause(): void
  /** Throws if another tab has the handheld, since this tab's saves may then be stale. */
  current(): Salvage
  /** Says whether it did, shows `notice` if so, and offers to undo it. */
  replace(incoming: Incoming, notice: string): Promise<boolean>
  /** Replaces them with those of a backup. What goes wrong is shown as a notice. */
  open(file: File): Promise<boolean>
}

export interface Belongings {
  machine: Machine
  saves: Saves
  lock: TabLock
  games: GameNames[]
  /** Puts a store in the Backups list. */
  archive(store: Uint8Array): Promise<unknown>
}

const downloadStore = (store: Uint8Array): void => download(new Blob([store.slice()]), ".bin")

function noticeFor(incoming: Incoming, file: string): string {
  if (isDamaged(incoming))
    return t("Now using the saves from {file}, as far as they could be read.", { file })
  const notice = t("Now using the saves from {file}.", { file })
  return incoming.flaw === "torn" ? `${notice} ${word("tornFile", { file })}` : notice
}

export function wireBackup({ machine, saves, lock, games, archive }: Belongings): PageSaves {
  const picker = byId<HTMLInputElement>("file")
  /** The saves from before the last replacement that changed any. */
  let earlier: Salvage | undefined

  function current(): Salvage {
    if (!lock.isHeld)
      throw new Error(t("Nothing was changed: the handheld is in another tab, which has the newest saves."))
    machine.pause()
    return salvage(withBothLogs(machine.flash()))!
  }

  async function backUp(): Promise<boolean> {
    const { flash, records } = current()
    if (hasNoSaves(records)) return true
    try {
      await archive(flash)
      return true
    } catch {
      const answer = await ask({
        title: t("This browser cannot keep a backup"),
        text: t("Your present saves can be downloaded as a file before they are replaced."),
        yes: t("Download and replace"),
        no: t("Keep my saves"),
      })
      if (answer === "yes") downloadStore(flash)
      return answer === "yes"
    }
  }

  async function replace(incoming: Incoming, notice: string): Promise<boolean> {
    const browser: Holder = {
      place: "browser",
      records: current().records,
      async agrees({ title, lines }) {
        const text = [...lines, "", t("The present saves go to Backups, which is under Install.")].join("\n")
        const yes = isDamaged(incoming) ? t("Open it anyway") : t("Replace my saves")
        return (await ask({ title, text, yes, no: t("Keep my saves") })) === "yes"
      },
      backUp: async () => sameRecords(current().records, incoming.records) || backUp(),
      async write(records) {
        const before = current()
        machine.load(records)
        if (!sameRecords(before.records, records)) earlier = before
        notify(notice, earlier && undo)
        saves.keep(records)
        machine.powerOn()
      },
    }
    return !!(await replaceSaves(browser, incoming, games))
  }

  function showFailure({ message }: Error): false {
    notify(message)
    return false
  }

  function undo(): void {
    replace(earlier!, t("The earlier saves are back.")).catch(showFailure)
  }

  async function openFile(file: File): Promise<boolean> {
    const found = file.size === STORE_BYTES && salvage(new Uint8Array(await file.arrayBuffer()))
    if (!found) throw new Error(refusalOf(file.name, file.size))
    return replace({ ...found, file: file.name }, noticeFor(found, file.name))
  }

  const open = (file: File): Promise<boolean> => openFile(file).catch(showFailure)

  byId("download").onclick = () => {
    machine.pause()
    downloadStore(withBothLogs(machine.flash()))
  }
  byId("open").onclick = () => {
    machine.pause()
    picker.click()
  }
  picker.onchange = async () => {
    const file = picker.files?.[0]
    if (!file) return
    await open(file)
    // Choosing the same file again must count as a change.
    picker.value = ""
  }
  return { isHere: () => lock.isHeld, pause: () => machine.pause(), current, replace, open }
}
