// The Install dialog: what each of its buttons does.
import { UserError } from "../../../terminal/errors.ts"
import { install, preparePayload, type Choice, type Payload } from "../../../flash/core/install.ts"
import { describeFlaws, restoreSaves } from "../../../flash/core/restore.ts"
import { runtimeFault } from "../../../flash/core/runtime-image.ts"
import { takeSaves } from "../../../flash/core/saves.ts"
import { hasNoSaves } from "../../../saves/check.ts"
import { PANEL } from "../../../saves/layouts.ts"
import type { Wiring } from "../../../virtual/board.ts"
import { CHIPS } from "../../../virtual/chips.ts"
import { recordsIn, type PageSaves } from "../backup.ts"
import { fromBase64 } from "../base64.ts"
import { byId } from "../dom.ts"
import { get } from "../get.ts"
import { boardFile, chipFile, OFFERS_FILE, type BoardBuild, type Offer } from "../protocol.ts"
import type { Records } from "../saves.ts"
import { partsOf, readBackup } from "./archive.ts"
import { showBackups } from "./backup-list.ts"
import { showBoards } from "./chooser.ts"
import { dialogue, runJob, withBoard } from "./job.ts"
import type { Route } from "./serial-link.ts"

async function fetchPayload({ id, chip }: Wiring): Promise<Payload> {
  byId("install-step").textContent = "Getting the firmware…"
  const bare = new Uint8Array(await (await get(chipFile(chip))).arrayBuffer())
  const fault = runtimeFault(bare, chip)
  if (fault) throw new UserError(`${chipFile(chip)} cannot be the runtime: ${fault}. Nothing was changed.`)
  const { image, config }: BoardBuild = await (await get(boardFile(id))).json()
  return preparePayload(chip, bare, { image: fromBase64(image), config: fromBase64(config) })
}

function choiceOf({ name, chip }: Wiring, offers: Offer[]): Choice {
  const advise = (found: string): string => {
    const fitting = offers.filter(({ wiring }) => CHIPS[wiring.chip].name === found)
    return `Boards with an ${found}: ${fitting.map(({ wiring }) => wiring.name).join("; ") || "none"}.`
  }
  return { name, chip, advise }
}

/** A panel's tuning suits neither the page's panel nor a board's, if it comes from the other. */
function withTuningOf(owner: Records, saves: Records): Records {
  const records = new Map(saves)
  const tuning = owner.get(PANEL.key)
  if (tuning) records.set(PANEL.key, tuning)
  else records.delete(PANEL.key)
  return records
}

export function wireInstaller(vm: WebAssembly.Module, page: PageSaves): void {
  const dialog = byId<HTMLDialogElement>("installer")
  const start = byId<HTMLButtonElement>("install-start")
  const erase = byId<HTMLInputElement>("erase")
  const hasSerial = "serial" in navigator
  let offers: Offer[] = []
  let chosen: Offer | undefined

  async function run(job: (route: Route) => Promise<void>): Promise<void> {
    await runJob(job, chosen?.bootloader)
    await showBackups(restoreBackup)
  }

  function putOnBoard(route: Route, source: string, records: Records): Promise<void> {
    for (const line of describeFlaws(source, records)) dialogue.say(line)
    return withBoard(route, undefined, session => restoreSaves(session, vm, source, records))
  }

  function restoreBackup(key: string): Promise<void> {
    return run(async route => putOnBoard(route, partsOf(key)[1], recordsIn(await readBackup(key))))
  }

  function choose(offer: Offer): void {
    const { wiring, missing } = offer
    chosen = offer
    byId("install-command").textContent = `npx pocket-arcade flash --board ${wiring.id}`
    byId("install-choice").textContent = missing ?? wiring.name
    dialog.classList.toggle("by-command", !hasSerial || !!missing)
    start.disabled = !!missing
    start.onclick = () =>
      run(async route => {
        const payload = await fetchPayload(wiring)
        const options = { erase: erase.checked }
        await withBoard(route, choiceOf(wiring, offers), session => install(session, vm, payload, options))
        erase.checked = false
      })
  }

  byId("saves-to-board").onclick = () =>
    run(async route => {
      const records = withTuningOf(new Map(), page.records())
      if (hasNoSaves(records)) throw new UserError("This page has no saves yet. The board was not changed.")
      await putOnBoard(route, "this page", records)
    })

  byId("saves-from-board").onclick = () =>
    run(route =>
      withBoard(route, undefined, async session => {
        const records = recordsIn((await takeSaves(session, "Nothing was copied")).store)
        if (hasNoSaves(records)) throw new UserError("Nothing was copied: the board has no saves yet.")
        const isTaken = await page.replace("the board", withTuningOf(page.records(), records))
        dialogue.say(isTaken ? "This page now has the board's saves." : "This page keeps its own saves.")
      }),
    )

  dialog.classList.toggle("no-serial", !hasSerial)
  dialog.classList.toggle("by-command", !hasSerial)
  byId("insecure").hidden = isSecureContext
  byId("install-close").onclick = () => dialog.close()
  byId("install").onclick = async () => {
    page.pause()
    dialog.showModal()
    if (dialog.dataset.state === "busy") return
    for (const id of ["saves-to-board", "saves-from-board"])
      byId<HTMLButtonElement>(id).disabled = !page.isHere()
    try {
      offers = await (await get(OFFERS_FILE)).json()
      byId("none-offered").hidden = offers.some(({ missing }) => !missing)
      showBoards(offers, choose)
    } catch (error) {
      byId("boards").textContent = (error as Error).message
    }
    await showBackups(restoreBackup)
  }
}
