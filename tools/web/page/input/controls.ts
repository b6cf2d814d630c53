import { hasKey, KEYS, type Key, type Wiring } from "../../../virtual/board.ts"
import { wireGamepads } from "./gamepad.ts"
import { HeldKeys } from "./held.ts"
import { wireKeyboard } from "./keyboard.ts"
import { wirePointer } from "./pointer.ts"

/** Joins every kind of input into one set of keys. Returns a function to call once a frame. */
export function wireControls(wiring: Wiring, onChange: (keys: ReadonlySet<Key>) => void): () => void {
  const buttons = document.querySelectorAll<HTMLElement>("[data-key]")
  const available = KEYS.filter(key => hasKey(wiring, key))
  const held = new HeldKeys(available, keys => {
    for (const button of buttons) button.classList.toggle("held", keys.has(button.dataset.key as Key))
    onChange(keys)
  })
  document.body.classList.toggle("no-menu", !available.includes("menu"))

  // The release of a key goes to whichever window has the focus by then.
  addEventListener("blur", () => held.release())
  document.addEventListener("visibilitychange", () => held.release())
  wireKeyboard(held)
  wirePointer(held)
  return wireGamepads(held)
}
