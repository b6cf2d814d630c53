import { hasKey, KEYS, type Key, type Wiring } from "../../../virtual/board.ts"
import { wireGamepads } from "./gamepad.ts"
import { HeldKeys } from "./held.ts"
import { wireKeyboard, type Target } from "./keyboard.ts"
import { wirePointer } from "./pointer.ts"
import { wireSwipes } from "./swipe.ts"

/** Joins every kind of input into one set of keys. Returns a function to call once a frame. */
export function wireControls(wiring: Wiring, machine: Target): () => void {
  const buttons = document.querySelectorAll<HTMLElement>("[data-key]")
  const available = KEYS.filter(key => hasKey(wiring, key))
  const held = new HeldKeys(available, keys => {
    for (const button of buttons) button.classList.toggle("held", keys.has(button.dataset.key as Key))
    machine.hold(keys)
  })
  document.body.classList.toggle("no-menu", !available.includes("menu"))

  // The release of a key goes to whichever window has the focus by then.
  addEventListener("blur", () => held.release())
  document.addEventListener("visibilitychange", () => held.release())
  wireKeyboard(held, machine)
  wirePointer(held)
  wireSwipes(held)
  return wireGamepads(held)
}
