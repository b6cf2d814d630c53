// The gold disk that marks a write to flash. It stands in the top right corner, which every screen keeps flat.
import { canvas } from "../../device/device"
import { WIDTH } from "../../device/screen"
import { HAS_SCROLLING } from "../../generated/features"
import { mark } from "../changes"
import { Colour } from "../draw/colours"
import { columnOffset } from "../draw/columns"
import { paint } from "../draw/pictures"
import { SAVE_MARK } from "../engine.art"
import { present } from "./present"

const SHOWN_FRAMES = 20
/** The corner that it stands in. */
const SIZE = 8

export let showsSaveMark = false
let framesLeft = 0
let covered: Buffer

/** A corner that scrolls is not flat. So in a build that scrolls, the mark is on the canvas only while that is sent. */
function laySaveMark(): void {
  if (!showsSaveMark) return
  covered = canvas.buffer.slice(columnOffset(WIDTH - SIZE))
  paint(SAVE_MARK)
}

/** Takes it off the canvas, and so off the panel with the next frame, wherever it has scrolled to by then. */
export function liftSaveMark(): void {
  if (!covered) return
  canvas.buffer.blitAt(columnOffset(WIDTH - SIZE), covered, 0, covered.length)
  covered = undefined
  mark(WIDTH - SIZE, 0, SIZE, SIZE)
}

export async function showSaveMark(): Promise<void> {
  showsSaveMark = true
  framesLeft = SHOWN_FRAMES
  if (HAS_SCROLLING) laySaveMark()
  else paint(SAVE_MARK)
  await present()
  if (HAS_SCROLLING) liftSaveMark()
}

/** Puts the mark back if a new screen has covered it, and takes it away when its time is up. */
export function keepSaveMark(): void {
  framesLeft--
  showsSaveMark = framesLeft > 0
  if (HAS_SCROLLING) {
    laySaveMark()
  } else if (showsSaveMark) {
    const isCovered = canvas.get(WIDTH - 2, 1) !== Colour.Gold
    if (isCovered) paint(SAVE_MARK)
  } else {
    const background = canvas.get(WIDTH - 1, 0)
    paint(SAVE_MARK, 0, 0, background)
  }
}
