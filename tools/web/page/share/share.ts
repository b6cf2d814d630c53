// The Share dialog: a copy of the page, the runtimes' hashes and the licences.
import { sha256 } from "@noble/hashes/sha2.js"
import { bytesToHex } from "@noble/hashes/utils.js"
import type { Chip } from "../../../virtual/board.ts"
import { CHIPS } from "../../../virtual/chips.ts"
import { copyOfPage } from "./copy.ts"
import type { Shelf } from "../content/shelf.ts"
import { byId, download, element } from "../dom.ts"
import { get, getBytes } from "../get.ts"
import { chipFile, LICENCES_FILE, OFFERS_FILE, type Offer } from "../protocol.ts"
import { t } from "../../../terminal/words.ts"

/** Of the bytes that Install would write, so that a copy that was changed shows it. */
async function hashOf(chip: Chip, offers: Offer[]): Promise<string> {
  if (!offers.some(({ wiring, missing }) => wiring.chip === chip && !missing)) return t("Not in this page.")
  return getBytes(chipFile(chip)).then(
    bytes => bytesToHex(sha256(bytes)),
    (error: Error) => error.message,
  )
}

async function showFacts(): Promise<void> {
  byId("licences").textContent = await (await get(LICENCES_FILE)).text()
  const offers: Offer[] = await (await get(OFFERS_FILE)).json()
  const rows = (Object.keys(CHIPS) as Chip[]).map(async chip => [
    element("dt", { textContent: CHIPS[chip].name }),
    element("dd", { textContent: await hashOf(chip, offers) }),
  ])
  byId("runtimes").replaceChildren(...(await Promise.all(rows)).flat())
}

export function wireShare(shelf: Shelf, pause: () => void): void {
  const dialog = byId<HTMLDialogElement>("sharing")
  const progress = byId<HTMLProgressElement>("copy-progress")
  const say = (text: string): void => void (byId("copy-status").textContent = text)

  async function saveCopy(): Promise<void> {
    // Its image would then be that of an earlier list.
    if (!shelf.fits(shelf.items))
      throw new Error(t("Your photos and levels no longer all fit. Remove some under Photos and levels."))
    say(t("Making the copy…"))
    progress.removeAttribute("value")
    const { file, lacking } = await copyOfPage(shelf.image, part => (progress.value = part))
    download(file, ".html")
    const size = (file.size / 1e6).toFixed(1)
    const boards = lacking.map(({ wiring }) => t(wiring.name)).join("; ")
    say(
      boards
        ? t("The copy is in your downloads ({size} MB). It plays, but cannot install on: {boards}.", {
            size,
            boards,
          })
        : t("The copy is in your downloads ({size} MB).", { size }),
    )
  }

  byId("share").onclick = () => {
    pause()
    dialog.showModal()
    showFacts().catch((error: Error) => say(error.message))
  }
  byId("share-close").onclick = () => dialog.close()
  byId("save-copy").onclick = async () => {
    if (!progress.hidden) return
    progress.hidden = false
    await saveCopy().catch((error: Error) => say(t("No copy was saved: {cause}", { cause: error.message })))
    progress.hidden = true
  }
}
