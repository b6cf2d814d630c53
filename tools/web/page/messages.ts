// What the page has to say. All of it is set as text, since it quotes source code and file names.
import type { RecordProblem } from "../../saves/check.ts"
import { byId, element } from "./dom.ts"

export function wireMessages(): void {
  for (const button of document.querySelectorAll<HTMLElement>(".close"))
    button.onclick = () => (button.parentElement!.hidden = true)
}

/** Shows a report, or with no `text` takes it down. */
export function setProblem(id: "build-error" | "fault", text?: string): void {
  byId(id).hidden = !text
  byId(id).querySelector("pre")!.textContent = text ?? ""
}

/** Shows a remark until it is closed. If it went by itself, the handheld would move under a thumb. */
export function notify(text: string, undo?: () => void): void {
  byId("notice").hidden = false
  byId("notice-text").textContent = text
  byId("undo").hidden = !undo
  byId("undo").onclick = undo ?? null
}

export interface Question {
  title: string
  text: string
  damaged?: RecordProblem[]
  /** The answer that gives something up. */
  yes: string
  no: string
}

/** Gives "yes" or "no", or "" if the question was closed without an answer. */
export function ask({ title, text, damaged = [], yes, no }: Question): Promise<string> {
  const dialog = byId<HTMLDialogElement>("question")
  const items = damaged.map(({ key, problem }) => element("li", { textContent: `${key}: ${problem}` }))
  dialog.querySelector("h2")!.textContent = title
  dialog.querySelector("p")!.textContent = text
  dialog.querySelector("ul")!.replaceChildren(...items)
  byId("yes").textContent = yes
  byId("no").textContent = no
  dialog.returnValue = ""
  dialog.showModal()
  return new Promise(resolve => (dialog.onclose = () => resolve(dialog.returnValue)))
}

/** Takes down the messages whose buttons would act on a handheld that this tab no longer holds. */
export function withdrawOffers(): void {
  byId<HTMLDialogElement>("question").close()
  byId("notice").hidden = true
  setProblem("fault")
}
