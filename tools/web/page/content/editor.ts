// What the forms for a photo and for a text file share: packing as the user changes things, and Add or Cancel.
import type { Item } from "../../../content/item.ts"
import { byId, fromTemplate } from "../dom.ts"
import { inKilobytes } from "./room.ts"
import type { Shelf } from "./shelf.ts"
import { t } from "../../../terminal/words.ts"

/** Why `item` cannot join the shelf, if it cannot. */
function refusalOf(shelf: Shelf, item: Item): string | undefined {
  const twin = shelf.holds(item)
  if (twin) return t("This is already in, as “{title}”.", { title: twin.title })
  try {
    const room = shelf.roomWith([...shelf.items, item])
    if (room >= 0) return undefined
    return t(
      "This needs {size} KB more room than is left. Cancel, remove something from the list, and add it again.",
      { size: inKilobytes(-room) },
    )
  } catch (error) {
    return (error as Error).message
  }
}

export class Editor {
  /** The item under the name that the user gave it, or nothing if they cancel. */
  readonly result: Promise<{ item: Item; title: string } | undefined>
  private readonly form: HTMLFormElement
  /** The item as the form now stands, if it can be added. */
  private latest: Promise<Item | undefined> = Promise.resolve(undefined)
  private revision = 0

  constructor(
    template: string,
    private readonly shelf: Shelf,
  ) {
    const dialog = byId<HTMLDialogElement>("library")
    const form = (this.form = fromTemplate<HTMLFormElement>(template))
    form.append(fromTemplate("editor-foot"))
    dialog.append(form)
    byId("library-list").hidden = true
    this.result = new Promise(resolve => {
      const finish = (item?: Item): void => {
        if (!form.isConnected) return
        form.remove()
        dialog.oncancel = dialog.onclose = null
        byId("library-list").hidden = false
        byId("choose").focus()
        resolve(item && { item, title: this.field("label").value.trim() || item.title })
      }
      byId("editor-cancel").onclick = dialog.onclose = () => finish()
      dialog.oncancel = event => {
        event.preventDefault()
        finish()
      }
      form.onsubmit = async event => {
        event.preventDefault()
        const item = await this.latest
        if (item) finish(item)
      }
    })
  }

  field<T extends HTMLElement = HTMLInputElement>(name: string): T {
    return this.form.elements.namedItem(name) as unknown as T
  }

  /** One of this form's own, also after the next file's form has taken its place. */
  part<T extends HTMLElement = HTMLElement>(id: string): T {
    return this.form.querySelector(`#${id}`)!
  }

  /** Packs anew. Of the changes that come while it is at work, only the last is packed. */
  update(pack: () => Promise<Item>): void {
    const revision = ++this.revision
    this.part("editor-busy").style.visibility = "visible"
    this.latest = this.latest.then(async () => {
      if (revision !== this.revision || !this.form.isConnected) return undefined
      try {
        const item = await pack()
        return this.show(revision, item, refusalOf(this.shelf, item))
      } catch (error) {
        return this.show(revision, undefined, (error as Error).message)
      }
    })
  }

  private show(revision: number, item: Item | undefined, refusal = ""): Item | undefined {
    if (revision !== this.revision) return undefined
    const size = item ? t("Takes {size} KB", { size: inKilobytes(item.bytes.length) }) : ""
    this.part("editor-busy").style.visibility = "hidden"
    this.part("editor-error").textContent = refusal
    this.part("editor-size").textContent = size
    this.part("editor-add").setAttribute("aria-disabled", String(!!refusal))
    return refusal ? undefined : item
  }
}
