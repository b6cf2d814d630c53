import type { Key } from "../../../virtual/board.ts"
import { direction } from "./direction.ts"
import type { HeldKeys } from "./held.ts"

/** By index in the Gamepad API's standard mapping. */
const BUTTONS: Record<number, Key> = {
  0: "a",
  1: "b",
  8: "menu",
  9: "menu",
  12: "up",
  13: "down",
  14: "left",
  15: "right",
}
const DEAD_ZONE = 0.5

function connectedPads(): Gamepad[] {
  try {
    return [...navigator.getGamepads()].filter(pad => pad !== null)
  } catch {
    // The API is missing from an insecure page, and an embedding page may forbid it.
    return []
  }
}

/** Gamepads send no events. Returns the function that reads them. */
export function wireGamepads(held: HeldKeys): () => void {
  const sticks: (Key | undefined)[] = []
  let focused = true
  addEventListener("blur", () => (focused = false))
  addEventListener("focus", () => (focused = true))

  return () => {
    const keys = (focused ? connectedPads() : []).flatMap(({ index, axes, buttons }) => [
      (sticks[index] = direction(axes[0] ?? 0, axes[1] ?? 0, DEAD_ZONE, sticks[index])),
      ...buttons.map((button, i) => (button.pressed ? BUTTONS[i] : undefined)),
    ])
    held.set("gamepads", ...keys)
  }
}
