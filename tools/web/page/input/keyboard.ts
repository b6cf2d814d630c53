import type { Key } from "../../../virtual/board.ts"
import type { HeldKeys } from "./held.ts"

/** By physical key, so that WASD keeps its shape on any layout. index.html lists them for the player. */
const BINDINGS: Record<Key, string[]> = {
  up: ["ArrowUp", "KeyW"],
  down: ["ArrowDown", "KeyS"],
  left: ["ArrowLeft", "KeyA"],
  right: ["ArrowRight", "KeyD"],
  a: ["KeyZ", "Space"],
  b: ["KeyX", "Backspace"],
  menu: ["Enter", "NumpadEnter", "Escape"],
}

/** Puts the letters of the player's own layout on the legend, where the browser tells them. */
async function labelLegend(): Promise<void> {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } }
  const layout = await keyboard?.getLayoutMap().catch(() => undefined)
  for (const cap of document.querySelectorAll<HTMLElement>("kbd[data-code]"))
    cap.textContent = layout?.get(cap.dataset.code!)?.toUpperCase() ?? cap.textContent
}

export function wireKeyboard(held: HeldKeys): void {
  addEventListener("keydown", event => {
    // macOS sends no keyup for a key that is let go while Command is down.
    if (event.metaKey) held.release("keyboard")
    if (event.ctrlKey || event.altKey || event.metaKey) return
    const key = held.available.find(name => BINDINGS[name].includes(event.code))
    const activatesButton = event.target instanceof HTMLButtonElement && /Space|Enter/.test(event.code)
    if (!key || activatesButton) return
    event.preventDefault()
    if (!event.repeat) held.set(`keyboard ${event.code}`, key)
  })
  addEventListener("keyup", event => held.set(`keyboard ${event.code}`))
  void labelLegend()
}
