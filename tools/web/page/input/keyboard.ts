import type { Key } from "../../../virtual/board.ts"
import type { HeldKeys } from "./held.ts"

/** The handheld, as far as the meaning of a key depends on it. */
export interface Target {
  scene: { playing: boolean; name?: object }
  isTyping: boolean
  hold(keys: ReadonlySet<Key>): void
  type(key: string): void
  pause(): void
}

/** By physical key, so that WASD keeps its shape on any layout. index.html lists them for the player. */
const BINDINGS: Record<string, Key> = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
  KeyW: "up",
  KeyS: "down",
  KeyA: "left",
  KeyD: "right",
  KeyZ: "a",
  Space: "a",
  KeyX: "b",
  Backspace: "b",
}

/** Puts the letters of the player's own layout on the legend, where the browser tells them. */
async function labelLegend(): Promise<void> {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } }
  const layout = await keyboard?.getLayoutMap().catch(() => undefined)
  for (const cap of document.querySelectorAll<HTMLElement>("kbd[data-code]"))
    cap.textContent = layout?.get(cap.dataset.code!)?.toUpperCase() ?? cap.textContent
}

export function wireKeyboard(held: HeldKeys, machine: Target): void {
  const hasMenuKey = held.available.includes("menu")

  function keyFor({ code, key }: KeyboardEvent): Key | undefined {
    const { playing } = machine.scene
    if (key === "Enter") return playing ? "menu" : "a"
    if (key === "Escape") return playing || hasMenuKey ? "menu" : "b"
    return BINDINGS[code]
  }

  function isText({ key }: KeyboardEvent): boolean {
    if (!machine.scene.name) return false
    // Space stays A for a player who has not been typing.
    if (key === " ") return machine.isTyping
    return key.length === 1 || key === "Backspace"
  }

  addEventListener("keydown", event => {
    // macOS sends no keyup for a key that is let go while Command is down.
    if (event.metaKey) held.release("keyboard")
    if (event.ctrlKey || event.altKey || event.metaKey || document.querySelector("dialog[open]")) return
    const focused = event.target instanceof HTMLButtonElement ? event.target : undefined
    if (focused && /Space|Enter/.test(event.code)) return
    const key = keyFor(event)
    if (!key && !isText(event)) return
    event.preventDefault()
    document.body.classList.add("at-keyboard")
    // Whoever plays has done with the page's buttons.
    focused?.blur()
    if (event.repeat) return
    if (!isText(event) && (key !== "menu" || hasMenuKey)) return held.set(`keyboard ${event.code}`, key)
    // The page works the buttons for these, so the player's own must be up.
    held.release()
    if (isText(event)) machine.type(event.key)
    else machine.pause()
  })
  addEventListener("keyup", event => held.set(`keyboard ${event.code}`))
  addEventListener("pointerdown", () => document.body.classList.remove("at-keyboard"))
  void labelLegend()
}
