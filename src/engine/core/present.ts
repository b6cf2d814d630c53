import { device } from "../../device/device"
import { HEIGHT, WIDTH } from "../../device/screen"
import { HAS_SCROLLING } from "../../generated/features"
import { closeMarks, EDGES, forgetMarks } from "../changes"
import { settleBand } from "./band"

/** Two rows share a byte, so a rectangle starts and ends on an even one. */
const EVEN = ~1

/** Sends what has changed to the panel. Call it only when the canvas holds a finished picture. */
export async function present(): Promise<void> {
  if (HAS_SCROLLING) await settleBand()
  const rectangles = closeMarks()
  const count = rectangles.length
  if (count === 0) return
  const { send } = device
  for (let i = 0; i < count; i += EDGES) {
    let left = rectangles[i]
    let top = rectangles[i + 1] & EVEN
    let right = rectangles[i + 2]
    let bottom = (rectangles[i + 3] + 1) & EVEN
    if (left < 0) left = 0
    if (top < 0) top = 0
    if (right > WIDTH) right = WIDTH
    if (bottom > HEIGHT) bottom = HEIGHT
    if (right > left && bottom > top) await send(left, top, right - left, bottom - top)
  }
  forgetMarks()
  await device.finish()
}
