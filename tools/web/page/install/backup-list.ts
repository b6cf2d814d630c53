// The backups that this browser holds, each to download or to put back on a board.
import { isWorthRestoring } from "../../../flash/core/stores.ts"
import { byId, download, element } from "../dom.ts"
import { listBackups, partsOf, readBackup } from "./archive.ts"

export async function showBackups(restore: (key: string) => void): Promise<void> {
  // A browser that stores nothing says so when there is something to keep.
  const keys = await listBackups().catch(() => [])
  const rows = keys.map(key => {
    const [mac, name] = partsOf(key)
    const save = async (): Promise<void> =>
      download(new Blob([(await readBackup(key)).slice()]), `-of-${name}`)
    return element(
      "li",
      {},
      element("span", { textContent: name }, element("small", { textContent: `Board ${mac}` })),
      element("button", { textContent: "Download", onclick: save }),
      element("button", {
        textContent: "Restore",
        className: "with-serial",
        hidden: !isWorthRestoring(name),
        onclick: () => restore(key),
      }),
    )
  })
  byId("backups").hidden = !rows.length
  byId("backups")
    .querySelector("ul")!
    .replaceChildren(...rows)
}
