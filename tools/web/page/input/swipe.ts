// The screen as a touch pad: a swipe is the D-pad, held until the finger lifts, and a tap is A.
import type { Key } from "../../../virtual/board.ts"
import { direction } from "./direction.ts"
import type { HeldKeys } from "./held.ts"

/** In CSS pixels. A shorter stroke is a tap. */
const SWIPE_LENGTH = 24

export function wireSwipes(held: HeldKeys): void {
  const screen = document.getElementById("screen")!
  const strokes = new Map<number, { x: number; y: number; key?: Key }>()

  function end({ pointerId }: PointerEvent): void {
    strokes.delete(pointerId)
    held.set(`swipe ${pointerId}`)
  }

  screen.addEventListener("pointerdown", ({ button, pointerId, clientX, clientY }) => {
    if (button === 0) strokes.set(pointerId, { x: clientX, y: clientY })
  })
  addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    const stroke = strokes.get(pointerId)
    // One direction a stroke, since a thumb's arc would make two moves in a puzzle.
    if (!stroke || stroke.key) return
    stroke.key = direction(clientX - stroke.x, clientY - stroke.y, SWIPE_LENGTH)
    held.set(`swipe ${pointerId}`, stroke.key)
  })
  addEventListener("pointerup", event => {
    const stroke = strokes.get(event.pointerId)
    if (stroke && !stroke.key) held.set(`swipe ${event.pointerId}`, "a")
    end(event)
  })
  addEventListener("pointercancel", end)
  addEventListener("blur", () => strokes.clear())
  screen.addEventListener("contextmenu", event => strokes.size && event.preventDefault())
}
