// The mouse and fingers on the drawn keys.
import type { Key } from "../../../virtual/board.ts"
import { direction } from "./direction.ts"
import type { HeldKeys } from "./held.ts"

/** As a share of the D-pad's width. */
const DEAD_ZONE = 0.08

function keyOf(element: Element | null): Key | undefined {
  return element?.closest<HTMLElement>("[data-key]")?.dataset.key as Key | undefined
}

export function wirePointer(held: HeldKeys): void {
  const device = document.getElementById("device")!
  const dpad = document.getElementById("dpad")!
  const pointers = new Map<number, { onDpad: boolean; key?: Key }>()

  function follow({ pointerId, clientX, clientY }: PointerEvent): void {
    const pointer = pointers.get(pointerId)
    if (!pointer) return
    // A thumb that lands on the D-pad steers from its centre, even once it has slid off the edge.
    const { x, y, width } = dpad.getBoundingClientRect()
    pointer.key = pointer.onDpad
      ? direction((clientX - x) / width - 0.5, (clientY - y) / width - 0.5, DEAD_ZONE, pointer.key)
      : keyOf(document.elementFromPoint(clientX, clientY))
    held.set(`pointer ${pointerId}`, pointer.key)
  }

  function lift({ pointerId }: PointerEvent): void {
    pointers.delete(pointerId)
    held.set(`pointer ${pointerId}`)
  }

  device.addEventListener("pointerdown", event => {
    const target = event.target as Element
    const onDpad = dpad.contains(target)
    if (event.button !== 0 || !(onDpad || keyOf(target))) return
    pointers.set(event.pointerId, { onDpad })
    follow(event)
  })
  addEventListener("pointermove", follow)
  addEventListener("pointerup", lift)
  addEventListener("pointercancel", lift)
  addEventListener("blur", () => pointers.clear())
  // A long press would open a menu over the game.
  device.addEventListener("contextmenu", event => pointers.size && event.preventDefault())

  // A click with no pointer behind it comes from the keyboard or a screen reader.
  device.addEventListener("click", event => {
    if (event.detail) return
    held.set("click", keyOf(event.target as Element))
    held.set("click")
  })
}
