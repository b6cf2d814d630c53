// The dialog of photos and levels: taking files in, and what the list's buttons do.
import { NoRoomError } from "../../../content/errors.ts"
import type { Item } from "../../../content/item.ts"
import { byId } from "../dom.ts"
import { notify } from "../messages.ts"
import { idOf } from "./arrangement.ts"
import { intakeOf } from "./intakes.ts"
import { accessTo } from "./lent-file.ts"
import { rowFor, showItems, type ListActions } from "./list.ts"
import { editPhoto } from "./photo-editor.ts"
import { inKilobytes, showRoom } from "./room.ts"
import type { Shelf } from "./shelf.ts"
import { editText } from "./text-editor.ts"
import { Stopped, Workshop } from "./workshop.ts"
import { mark, t } from "../../../terminal/words.ts"

const NOT_READ = mark(
  "This browser could not read your stored photos and levels. Reload the page to try again.",
)
const NOT_KEPT = mark("This browser will not store your changes. They last until you leave the page.")
const NO_ROOM = mark(
  "Nothing was changed: that needs {size} KB more room than is left. Remove something first.",
)

function tell(text: string, values?: Record<string, string>): void {
  byId("library-status").textContent = t(text, values)
}

function complain(text: string): void {
  const note = byId("library-error")
  note.append(note.textContent ? `\n${text}` : text)
}

function explain(error: unknown): void {
  tell("")
  if (error instanceof Stopped) return
  if (!(error instanceof NoRoomError)) return complain((error as Error).message)
  complain(t(NO_ROOM, { size: inKilobytes(error.bytesOver) }))
}

/** `pause` has a game in progress save itself. */
export function wireLibrary(shelf: Shelf, pause: () => void): void {
  const dialog = byId<HTMLDialogElement>("library")
  const picker = byId<HTMLInputElement>("content-files")
  const workshop = new Workshop()
  /** Files that are still to be opened. */
  const waiting: File[] = []
  let work = Promise.resolve()

  /** One job at a time, each on the list as the last has left it. */
  function inTurn(job: () => Promise<void>): void {
    byId("library-error").textContent = ""
    work = work.then(job).catch(explain)
  }

  async function change(wanted: Item[], report: string, { title }: Item): Promise<void> {
    if (!(await shelf.change(wanted))) complain(t(NOT_KEPT))
    tell(report, { title })
  }

  async function withProgress<T>(text: string, name: string, job: Promise<T>): Promise<T> {
    tell(text, { name })
    byId("library-busy").hidden = false
    try {
      return await job
    } finally {
      byId("library-busy").hidden = true
      tell("")
    }
  }

  function retitled(item: Item, title: string): Promise<Item> {
    const job = workshop.run(bench => bench.rename(item, title))
    return withProgress(mark("Naming {name}…"), title, job)
  }

  async function add(file: File): Promise<void> {
    const job = workshop.run(async bench => bench.open(file.name, file.size, accessTo(file), shelf.kinds))
    const opened = await withProgress(mark("Reading {name}…"), file.name, job)
    if (!dialog.open) return
    const editor =
      "picture" in opened ? editPhoto(opened, shelf, workshop) : editText(opened, shelf, workshop)
    const chosen = await editor.result
    // Whatever it was still packing is of no use.
    if (!chosen) return workshop.stop()
    const item = chosen.title === chosen.item.title ? chosen.item : await retitled(chosen.item, chosen.title)
    await change([...shelf.items, item], intakeOf(item.kind).added, item)
    rowFor(idOf(item))?.scrollIntoView({ block: "nearest" })
  }

  function take(files: Iterable<File>): void {
    waiting.push(...files)
    inTurn(async () => {
      while (waiting.length) await add(waiting.shift()!).catch(explain)
    })
  }

  const replacing = (...items: [old: Item, made: Item][]): Item[] =>
    shelf.items.map(item => items.find(([old]) => idOf(old) === idOf(item))?.[1] ?? item)

  const actions: ListActions = {
    rename: (item, title) =>
      inTurn(async () => {
        const made = await retitled(item, title)
        await change(replacing([item, made]), mark("It is now called “{title}”."), made)
      }),
    swap: (item, other) =>
      inTurn(() => change(replacing([item, other], [other, item]), mark("“{title}” has moved."), item)),
    remove: item =>
      inTurn(async () => {
        const others = shelf.items.filter(other => idOf(other) !== idOf(item))
        await change(others, mark("“{title}” is out."), item)
      }),
    restore: item => inTurn(() => change([...shelf.items, item], mark("“{title}” is back."), item)),
  }

  /** Undefined if a game cannot take the list at all, which is then said. */
  function room(): number | undefined {
    try {
      return shelf.roomWith(shelf.items)
    } catch (error) {
      complain((error as Error).message)
    }
  }

  function show(): void {
    const { items, removed } = shelf
    const used = items.reduce((sum, { bytes }) => sum + bytes.length, 0)
    showItems(items, removed, actions)
    showRoom(used, room() ?? 0)
  }

  function open(): void {
    if (dialog.open) return
    pause()
    tell("")
    byId("library-error").textContent = ""
    if (shelf.isUnread) complain(t(NOT_READ))
    show()
    dialog.showModal()
    byId("choose").focus()
  }

  function stop(): void {
    waiting.length = 0
    workshop.stop()
  }

  shelf.onChange = () => dialog.open && show()
  byId("content").onclick = open
  byId("choose").onclick = () => picker.click()
  byId("library-stop").onclick = stop
  byId("library-done").onclick = byId("library-close").onclick = () => dialog.close()
  dialog.addEventListener("close", () => {
    waiting.length = 0
    // A new name that is on its way is let through, but nobody is there to see a file opened.
    void work.then(() => dialog.open || stop())
    // Space and Enter are to go to the game.
    byId("content").blur()
  })
  picker.onchange = () => {
    take(picker.files!)
    // Choosing the same file again must count as a change.
    picker.value = ""
  }

  // Anywhere on the page, since a browser would otherwise leave it to show the file.
  addEventListener("dragover", event => {
    if (!event.dataTransfer?.types.includes("Files")) return
    event.preventDefault()
    dialog.classList.add("dropping")
  })
  addEventListener("dragleave", () => dialog.classList.remove("dropping"))
  addEventListener("drop", event => {
    dialog.classList.remove("dropping")
    if (!event.dataTransfer?.files.length) return
    event.preventDefault()
    if (document.querySelector("dialog[open]:not(#library)")) return
    open()
    take(event.dataTransfer.files)
  })

  if (!shelf.fits(shelf.items))
    notify(
      t(
        "Your photos and levels no longer all fit, so the handheld is without them. Remove some under Photos and levels.",
      ),
    )
}
