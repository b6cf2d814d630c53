// The bar of the room that is left.
import { byId } from "../dom.ts"
import { t } from "../../../terminal/words.ts"

/** To a tenth, and never nothing for something. */
export const inKilobytes = (bytes: number): number => Math.ceil(bytes / 100) / 10

/** `left` is below zero if there is too much. */
export function showRoom(used: number, left: number): void {
  const percent = Math.min(100, Math.round((100 * used) / (used + left)))
  const text = t(
    left < 0
      ? "{size} KB too much. The handheld has your changes once you remove something."
      : "{size} KB of room left",
    { size: inKilobytes(Math.abs(left)) },
  )
  const bar = byId("room")
  bar.style.setProperty("--used", `${percent}%`)
  bar.classList.toggle("over", left < 0)
  bar.setAttribute("aria-valuenow", String(percent))
  bar.setAttribute("aria-valuetext", text)
  byId("room-left").textContent = text
}
