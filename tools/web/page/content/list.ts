// The list of what is on the handheld, by kind. Titles come from files, so all are set as text.
import type { Item } from "../../../content/item.ts"
import { byId, element, fromTemplate } from "../dom.ts"
import { idOf } from "./arrangement.ts"
import { intakeOf, INTAKES } from "./intakes.ts"
import { paint } from "./paint.ts"
import { inKilobytes } from "./room.ts"
import { mark, t } from "../../../terminal/words.ts"

type Action = "rename" | "up" | "down" | "remove" | "restore"

export interface ListActions {
  rename(item: Item, title: string): void
  swap(item: Item, other: Item): void
  remove(item: Item): void
  restore(item: Item): void
}

const LABELS: Record<Action, string> = mark({
  rename: "Rename {title}",
  up: "Move {title} up",
  down: "Move {title} down",
  remove: "Remove {title}",
  restore: "Put back {title}",
})
const MAX_TITLE = 100

/** Enter or leaving the field takes the new title, and Esc keeps the old. */
function editTitle(row: HTMLElement, item: Item, actions: ListActions): void {
  const words = row.querySelector(".words")!
  const shown = [...words.children]
  const field = element("input", { value: item.title, maxLength: MAX_TITLE })
  field.setAttribute("aria-label", t("New name"))
  field.onkeydown = event => {
    if (event.isComposing || (event.key !== "Enter" && event.key !== "Escape")) return
    event.preventDefault()
    if (event.key === "Escape") field.value = item.title
    row.querySelector("button")!.focus()
  }
  field.onblur = () => {
    field.onblur = null
    words.replaceChildren(...shown)
    const title = field.value.trim()
    if (title && title !== item.title) actions.rename(item, title)
  }
  words.replaceChildren(field)
  field.select()
  field.focus()
}

/** A button that `handlers` lacks is left out, and one that it holds as undefined is greyed. */
function rowOf(item: Item, handlers: Partial<Record<Action, (row: HTMLElement) => void>>): HTMLElement {
  const row = fromTemplate("item-row")
  const { packer, sign = "" } = intakeOf(item.kind)
  const rgb = packer.preview?.(item)
  row.dataset.id = idOf(item)
  row.querySelector(".thumb")!.append(rgb ? paint(element("canvas", {}), rgb) : sign)
  row.querySelector("b")!.textContent = item.title
  row.querySelector("small")!.textContent = t(item.shipped ? "Built in, {size} KB" : "Yours, {size} KB", {
    size: inKilobytes(item.bytes.length),
  })
  for (const button of row.querySelectorAll("button")) {
    const action = button.name as Action
    if (!(action in handlers)) button.remove()
    button.title = t(LABELS[action], { title: item.title })
    button.setAttribute("aria-label", button.title)
    // Not `disabled`, which would drop the focus of an item that has just reached the top.
    button.setAttribute("aria-disabled", String(!handlers[action]))
    button.onclick = () => handlers[action]?.(row)
  }
  return row
}

function group(heading: string, rows: HTMLElement[]): HTMLElement[] {
  if (!rows.length) return []
  return [element("h3", { textContent: heading }), element("ul", { className: "items" }, ...rows)]
}

export function rowFor(id: string | undefined): HTMLElement | undefined {
  return [...byId("items").querySelectorAll("li")].find(row => row.dataset.id === id)
}

/** The focus stays on its button, or goes to the row that takes the place of one that has gone. */
function keepingFocus(redraw: () => void): void {
  const focused = document.activeElement as HTMLButtonElement
  const old = focused?.closest<HTMLElement>("#items li")
  const neighbour = (old?.nextElementSibling ?? old?.previousElementSibling) as HTMLElement | null
  redraw()
  if (!old) return
  const same = rowFor(old.dataset.id)?.querySelector<HTMLElement>(`[name="${focused.name}"]`)
  const next = same ?? rowFor(neighbour?.dataset.id)?.querySelector("button") ?? byId("choose")
  next.focus()
}

export function showItems(items: Item[], removed: Item[], actions: ListActions): void {
  const groups = INTAKES.flatMap(({ packer, heading }) => {
    const ofKind = items.filter(item => item.kind === packer.kind)
    const rows = ofKind.map((item, i) =>
      rowOf(item, {
        rename: row => editTitle(row, item, actions),
        up: ofKind[i - 1] && (() => actions.swap(item, ofKind[i - 1])),
        down: ofKind[i + 1] && (() => actions.swap(item, ofKind[i + 1])),
        remove: () => actions.remove(item),
      }),
    )
    return group(t(heading), rows)
  })
  const gone = removed.map(item => rowOf(item, { restore: () => actions.restore(item) }))
  keepingFocus(() => byId("items").replaceChildren(...groups, ...group(t("Taken out"), gone)))
}
