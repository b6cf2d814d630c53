// The backups that this browser holds, each to download, to open in the page or to put back on a board.
import { isWorthRestoring } from "../../../flash/core/stores.ts"
import { byId, download, element } from "../dom.ts"
import { isOfPage, listBackups, partsOf, readBackup } from "./archive.ts"
import { t } from "../../../terminal/words.ts"

export interface BackupActions {
  open(key: string): void
  restore(key: string): void
}

export async function showBackups({ open, restore }: BackupActions): Promise<void> {
  // A browser that stores nothing says so when there is something to keep.
  const keys = await listBackups().catch(() => [])
  const rows = keys.map(key => {
    const [owner, name] = partsOf(key)
    const origin = isOfPage(key) ? t("This page") : t("Board {mac}", { mac: owner })
    const save = async (): Promise<void> =>
      download(new Blob([(await readBackup(key)).slice()]), `-of-${name}`)
    return element(
      "li",
      {},
      element("span", { textContent: name }, element("small", { textContent: origin })),
      element("button", { textContent: t("Download"), onclick: save }),
      element("button", {
        textContent: t("Open in page"),
        hidden: !isWorthRestoring(name),
        onclick: () => open(key),
      }),
      element("button", {
        textContent: t("Restore"),
        title: t("Put these saves on a board"),
        className: "with-serial",
        hidden: isOfPage(key) || !isWorthRestoring(name),
        onclick: () => restore(key),
      }),
    )
  })
  byId("backups").hidden = !rows.length
  byId("backups")
    .querySelector("ul")!
    .replaceChildren(...rows)
}
