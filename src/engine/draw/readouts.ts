// The numbers of a game's HUD.
import { READOUT_RISE } from "../../generated/flash"
import { hudChanged, shownIn } from "../hud"
import { Colour } from "./colours"
import { fill } from "./shapes"
import { Align, text } from "./text"

/** The rows by which text may start above its `y`: 1 in Chinese, and 0 in English. */
export { READOUT_RISE }

/** A box has room for seven digits. */
const MOST_IN_FULL = 9_999_999
const BOX_WIDTH = 42
const BOX_TEXT_HEIGHT = 8
const BAR_TEXT_Y = 2
const BAR_TEXT_HEIGHT = 7
const DIGIT_WIDTH = 6

/** Replaces a number in a slate box, such as a score, centred on `x`. */
export function readout(value: string | number, x: number, y: number, width = BOX_WIDTH): void {
  if (typeof value === "number" && value > MOST_IN_FULL) value = Math.idiv(value, 1000) + "k"
  fill(x - (width >> 1), y - READOUT_RISE, width, BOX_TEXT_HEIGHT + READOUT_RISE, Colour.Slate)
  text(value, x, y, Colour.White, Align.Centre)
}

/** Replaces a number in a slate bar at the top of the screen. */
export function barReadout(value: string | number, x: number, width: number, colour = Colour.White): void {
  fill(x - 1, BAR_TEXT_Y - READOUT_RISE, width + 1, BAR_TEXT_HEIGHT + 2 * READOUT_RISE, Colour.Slate)
  text(value, x, BAR_TEXT_Y, colour)
}

/** `hudChanged` and `barReadout` in one, for a whole number from 0 up. It sends only the digits that change. */
export function barCount(part: number, count: number, x: number): void {
  const before = shownIn(part) || 0
  if (!hudChanged(part, count)) return
  let changedDigits = 1
  for (let unit = 10; Math.idiv(count, unit) !== Math.idiv(before, unit); unit *= 10) changedDigits++
  const digits = "" + count
  const kept = Math.max(digits.length - changedDigits, 0)
  barReadout(digits.slice(kept), x + kept * DIGIT_WIDTH, changedDigits * DIGIT_WIDTH - 1)
}
