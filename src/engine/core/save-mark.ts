// The gold disk that marks a write to flash. It stands in the top right corner, which every screen keeps flat.
import { canvas } from "../../device/device"
import { WIDTH } from "../../device/screen"
import { Colour } from "../draw/colours"
import { paint } from "../draw/pictures"
import { SAVE_MARK } from "../engine.art"
import { present } from "./present"

const SHOWN_FRAMES = 20

export let showsSaveMark = false
let framesLeft = 0

export async function showSaveMark(): Promise<void> {
  showsSaveMark = true
  framesLeft = SHOWN_FRAMES
  paint(SAVE_MARK)
  await present()
}

/** Puts the mark back if a new screen has covered it, and takes it away when its time is up. */
export function keepSaveMark(): void {
  framesLeft--
  showsSaveMark = framesLeft > 0
  if (showsSaveMark) {
    const isCovered = canvas.get(WIDTH - 2, 1) !== Colour.Gold
    if (isCovered) paint(SAVE_MARK)
  } else {
    const background = canvas.get(WIDTH - 1, 0)
    paint(SAVE_MARK, 0, 0, background)
  }
}
