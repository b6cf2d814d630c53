// Buttons on GPIO, active low. The runtime's gamepad service does not debounce, so they are read here.
import { GPIOMode, InputPin } from "@devicescript/core"
import { Key } from "../engine/input"
import { pins } from "./pins"

/** Stands in for a button that the board lacks. */
const NEVER_PRESSED = { value: 1 } as InputPin

function button(label: string): InputPin {
  const pin = pins[label]
  if (!pin) return NEVER_PRESSED
  pin.setMode(GPIOMode.InputPullUp)
  return pin
}

/** Sets the pins up, and returns the function that reads them as `Key` bits. */
export function startButtons(): () => number {
  const up = button("BTN_UP")
  const down = button("BTN_DOWN")
  const left = button("BTN_LEFT")
  const right = button("BTN_RIGHT")
  const a = button("BTN_A")
  const b = button("BTN_B")
  const menu = button("BTN_MENU")
  return () =>
    Key.All ^
    (up.value |
      (down.value << 1) |
      (left.value << 2) |
      (right.value << 3) |
      (a.value << 4) |
      (b.value << 5) |
      (menu.value << 6))
}
