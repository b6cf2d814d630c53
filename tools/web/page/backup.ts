// The store as a file, in the form that `pocket-arcade run --flash` reads and writes.
import { tornNotice } from "../../saves/torn-notice.ts"
import { recoverStore, withBothLogs, type Recovered } from "../../virtual/store-repair.ts"
import { readStore, STORE_BYTES } from "../../virtual/store.ts"
import { byId, download } from "./dom.ts"
import type { Machine } from "./machine.ts"
import { notify } from "./messages.ts"
import type { Records, Saves } from "./saves.ts"

async function readFile(file: File): Promise<Recovered> {
  if (file.size !== STORE_BYTES)
    throw new Error(`not a Pocket Arcade backup: it has ${file.size} bytes, not ${STORE_BYTES}`)
  const store = recoverStore(new Uint8Array(await file.arrayBuffer()))
  if (!store) throw new Error("not a Pocket Arcade backup: it holds no store that can be read")
  return store
}

const recordsIn = (flash: Uint8Array): Records => readStore(withBothLogs(flash))!.records

export function wireBackup(machine: Machine, saves: Saves): void {
  const picker = byId<HTMLInputElement>("file")

  function restartWith(records: Records, notice: string, undo?: () => void): void {
    machine.load(records)
    notify(notice, undo)
    saves.keep(records)
    machine.powerOn()
  }

  byId("download").onclick = () => download(new Blob([withBothLogs(machine.flash()).slice()]), ".bin")
  byId("open").onclick = () => picker.click()
  picker.onchange = async () => {
    const file = picker.files?.[0]
    if (!file) return
    try {
      const { flash, torn } = await readFile(file)
      const before = recordsIn(machine.flash())
      const notice = `Now using the saves from ${file.name}.${torn ? ` ${tornNotice("that file")}` : ""}`
      restartWith(recordsIn(flash), notice, () => restartWith(before, "The earlier saves are back."))
    } catch (error) {
      notify(`${file.name}: ${(error as Error).message.replace(/\.$/, "")}.`)
    }
    // Choosing the same file again must count as a change.
    picker.value = ""
  }
}
