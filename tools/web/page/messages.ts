// What the page has to say. All of it is set as text, since it quotes source code and file names.
import { byId } from "./dom.ts"

const NOTICE_MS = 8000
let noticeTimer: number | undefined

/** Shows a lasting report, or with no `text` takes it down. */
export function setProblem(id: "build-error" | "fault", text?: string): void {
  byId(id).hidden = !text
  byId(id).querySelector("pre")!.textContent = text ?? ""
}

/** Shows a passing remark. */
export function notify(text: string, undo?: () => void): void {
  const notice = byId("notice")
  notice.hidden = false
  byId("notice-text").textContent = text
  byId("undo").hidden = !undo
  byId("undo").onclick = undo ?? null
  clearTimeout(noticeTimer)
  noticeTimer = window.setTimeout(() => (notice.hidden = true), undo ? 2 * NOTICE_MS : NOTICE_MS)
}
