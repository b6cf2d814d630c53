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

/** A resistor ladder reads over 3/4 for its first key, about 1/2 for its second, and near 0 for none. */
function ladderPad(): () => number {
  const x = pins["JOY_X"]
  const y = pins["JOY_Y"]
  x.setMode(GPIOMode.AnalogIn)
  y.setMode(GPIOMode.AnalogIn)
  return () => hex`00 02 02 01 01`[(y.value * 4) | 0] | hex`00 08 08 04 04`[(x.value * 4) | 0]
}

function buttonPad(): () => number {
  const up = button("BTN_UP")
  const down = button("BTN_DOWN")
  const left = button("BTN_LEFT")
  const right = button("BTN_RIGHT")
  return () => Key.Pad ^ (up.value | (down.value << 1) | (left.value << 2) | (right.value << 3))
}

/** Sets the pins up, and returns the function that reads them as `Key` bits. */
export function startButtons(): () => number {
  const readPad = pins["JOY_X"] ? ladderPad() : buttonPad()
  const a = button("BTN_A")
  const b = button("BTN_B")
  const menu = button("BTN_MENU")
  return () => readPad() | ((7 ^ (a.value | (b.value << 1) | (menu.value << 2))) << 4)
}
