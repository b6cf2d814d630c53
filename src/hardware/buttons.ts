// Keys by their pins' labels, for an entry that brings no `readKeys` of its own.
import { GPIOMode, InputPin } from "@devicescript/core"
import { Key } from "../device/keys"
import { input, pins } from "./pins"

const PRESSED = 0
/** Stands in for a button that the board lacks. */
const NEVER_PRESSED = { value: 1 } as InputPin
/** A resistor ladder reads over 3/4 for its first key, about 1/2 for its second, and near 0 for none. */
const FIRST_KEY_LEVEL = 0.75
const SECOND_KEY_LEVEL = 0.25

function button(label: string): InputPin {
  return pins[label] ? input(label, GPIOMode.InputPullUp) : NEVER_PRESSED
}

function startPadButtons(): () => number {
  const up = button("BTN_UP")
  const down = button("BTN_DOWN")
  const left = button("BTN_LEFT")
  const right = button("BTN_RIGHT")
  return () => {
    let keys = 0
    if (up.value === PRESSED) keys |= Key.Up
    if (down.value === PRESSED) keys |= Key.Down
    if (left.value === PRESSED) keys |= Key.Left
    if (right.value === PRESSED) keys |= Key.Right
    return keys
  }
}

function startPadLadders(): () => number {
  const across = input("JOY_X", GPIOMode.AnalogIn)
  const down = input("JOY_Y", GPIOMode.AnalogIn)
  return () => {
    const x = across.value
    const y = down.value
    let keys = 0
    if (x >= SECOND_KEY_LEVEL) keys |= x >= FIRST_KEY_LEVEL ? Key.Left : Key.Right
    if (y >= SECOND_KEY_LEVEL) keys |= y >= FIRST_KEY_LEVEL ? Key.Up : Key.Down
    return keys
  }
}

/** Sets the pins up, and gives the function that reads them as `Key` bits. */
export function startButtons(): () => number {
  const readPad = pins["JOY_X"] ? startPadLadders() : startPadButtons()
  const a = button("BTN_A")
  const b = button("BTN_B")
  const menu = button("BTN_MENU")
  return () => {
    let keys = readPad()
    if (a.value === PRESSED) keys |= Key.A
    if (b.value === PRESSED) keys |= Key.B
    if (menu.value === PRESSED) keys |= Key.Menu
    return keys
  }
}
