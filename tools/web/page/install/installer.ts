// The Install dialog: what each of its buttons does.
import type { Item } from "../../../content/item.ts"
import { UserError } from "../../../terminal/errors.ts"
import { install, preparePayload, type Choice, type Payload } from "../../../flash/core/install.ts"
import { restoreSaves } from "../../../flash/core/restore.ts"
import { runtimeFault } from "../../../flash/core/runtime-image.ts"
import { takeSaves } from "../../../flash/core/saves.ts"
import { hasNoSaves, sameRecords } from "../../../saves/check.ts"
import { isCorrection } from "../../../saves/layouts.ts"
import type { GameNames } from "../../../saves/naming.ts"
import { salvage, type Salvage } from "../../../saves/salvage.ts"
import type { Wiring } from "../../../virtual/board.ts"
import { CHIPS } from "../../../virtual/chips.ts"
import type { PageSaves } from "../backup.ts"
import { fromBase64 } from "../base64.ts"
import { PACKERS } from "../content/intakes.ts"
import { byId } from "../dom.ts"
import { get, getBytes } from "../get.ts"
import {
  boardFile,
  chipFile,
  inLanguage,
  OFFERS_FILE,
  type BoardBuild,
  type Offer,
  type Variant,
} from "../protocol.ts"
import { partsOf, readBackup } from "./archive.ts"
import { showBackups, type BackupActions } from "./backup-list.ts"
import { showBoards } from "./chooser.ts"
import { dialogue, runJob, withBoard } from "./job.ts"
import { withPageContent } from "./own-content.ts"
import type { Route } from "./serial-link.ts"
import { t } from "../../../terminal/words.ts"

async function fetchPayload({ id, chip }: Wiring, items: Item[], variant: Variant): Promise<Payload> {
  byId("install-step").textContent = t("Getting the firmware…")
  const bare = await getBytes(chipFile(chip))
  const fault = runtimeFault(bare, chip)
  if (fault)
    throw new UserError(
      t("{file} cannot be the runtime: {fault}. Nothing was changed.", { file: chipFile(chip), fault }),
    )
  const { image, config }: BoardBuild = await (await get(inLanguage(boardFile(id), variant))).json()
  const build = { image: withPageContent(fromBase64(image), items, dialogue), config: fromBase64(config) }
  return preparePayload(chip, bare, build, PACKERS)
}

function choiceOf({ name, chip }: Wiring, offers: Offer[]): Choice {
  const advise = (found: string): string => {
    const fitting = offers.filter(({ wiring }) => CHIPS[wiring.chip].name === found)
    const boards = fitting.map(({ wiring }) => t(wiring.name)).join("; ")
    return t(boards ? "Boards with an {chip}: {boards}." : "Boards with an {chip}: none.", {
      chip: found,
      boards,
    })
  }
  return { name: t(name), chip, advise }
}

/** A panel's tuning suits neither the page's panel nor a board's, if it comes from the other. */
function withoutTuning(saves: Salvage): Salvage {
  return { ...saves, records: new Map([...saves.records].filter(([key]) => !isCorrection(key))) }
}

export function wireInstaller(
  vm: WebAssembly.Module,
  page: PageSaves,
  games: GameNames[],
  items: () => Item[],
  variant: Variant,
): void {
  const dialog = byId<HTMLDialogElement>("installer")
  const start = byId<HTMLButtonElement>("install-start")
  const erase = byId<HTMLInputElement>("erase")
  const hasSerial = "serial" in navigator
  let offers: Offer[] = []
  let chosen: Offer | undefined

  async function run(job: (route: Route) => Promise<void>): Promise<void> {
    await runJob(job, chosen?.bootloader)
    await showBackups(backupActions)
  }

  const backupActions: BackupActions = {
    async open(key) {
      // What comes of it is shown in the page.
      dialog.close()
      await page.open(new File([(await readBackup(key)).slice()], partsOf(key)[1]))
    },
    restore: key =>
      run(async route => {
        const incoming = { ...salvage(await readBackup(key))!, file: partsOf(key)[1] }
        await withBoard(route, { games }, session => restoreSaves(session, vm, incoming))
      }),
  }

  function choose(offer: Offer): void {
    const { wiring, missing } = offer
    chosen = offer
    byId("install-command").textContent = `npx pocket-arcade flash --board ${wiring.id}`
    byId("install-choice").textContent = t(missing ?? wiring.name)
    dialog.classList.toggle("by-command", !hasSerial || !!missing)
    start.disabled = !!missing
    start.onclick = () =>
      run(async route => {
        const payload = await fetchPayload(wiring, items(), variant)
        const options = { erase: erase.checked }
        await withBoard(route, { games, choice: choiceOf(wiring, offers) }, session =>
          install(session, vm, payload, options),
        )
        erase.checked = false
      })
  }

  byId("saves-to-board").onclick = () =>
    run(async route => {
      const saves = withoutTuning(page.current())
      if (hasNoSaves(saves.records))
        throw new UserError(t("This page has no saves yet. The board was not changed."))
      const checkCurrent = (): void => {
        if (!sameRecords(saves.records, withoutTuning(page.current()).records))
          throw new UserError(t("This page's saves have changed meanwhile. The board was not changed."))
      }
      await withBoard(route, { games }, session => restoreSaves(session, vm, saves, checkCurrent))
    })

  byId("saves-from-board").onclick = () =>
    run(route =>
      withBoard(route, { games }, async session => {
        const saves = withoutTuning(salvage((await takeSaves(session, t("Nothing was copied"))).store)!)
        if (hasNoSaves(saves.records))
          throw new UserError(t("Nothing was copied: the board has no saves yet."))
        const isTaken = await page.replace(saves, t("Now using the saves from the board."))
        dialogue.say(
          isTaken ? t("This page now has the board's saves.") : t("This page keeps its own saves."),
        )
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
      offers = await (await get(inLanguage(OFFERS_FILE, variant))).json()
      byId("none-offered").hidden = offers.some(({ missing }) => !missing)
      showBoards(offers, choose)
    } catch (error) {
      byId("boards").textContent = (error as Error).message
    }
    await showBackups(backupActions)
  }
}
