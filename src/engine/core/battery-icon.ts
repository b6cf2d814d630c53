// The charge, in the middle of the hint bar. Call these only under `if (HAS_BATTERY)`.
import { Colour } from "../draw/colours"
import { rect } from "../draw/pen"
import { fill } from "../draw/shapes"
import { Align, text } from "../draw/text"
import { BATTERY_LOW } from "../engine.art"
import { Charge, charge } from "./battery"

const MIDDLE = 80
const TOP = 111
const AREA_WIDTH = 40
/** Chinese starts a row above a capital. */
const AREA_TOP = TOP - 1
const AREA_HEIGHT = 10
const BODY_WIDTH = 15
const BODY_HEIGHT = 7

let isWanted = false
let shown = Charge.Unknown

/** Says whether the menu that comes next has the icon. */
export function wantBatteryIcon(wanted: boolean): void {
  isWanted = wanted
  shown = Charge.Unknown
}

function drawCell(x: number, colour: Colour, bars: number): void {
  rect(x, TOP, BODY_WIDTH, BODY_HEIGHT, colour)
  rect(x + BODY_WIDTH, TOP + 2, 1, 3, colour)
  rect(x + 1, TOP + 1, BODY_WIDTH - 2, BODY_HEIGHT - 2, Colour.Night)
  for (let bar = 0; bar < bars; bar++) rect(x + 2 + 3 * bar, TOP + 2, 2, 3, Colour.White)
}

/** Draws the icon if it is wanted and the charge has changed. */
export function keepBatteryIcon(): void {
  if (!isWanted || shown === charge) return
  shown = charge
  const left = MIDDLE - AREA_WIDTH / 2
  fill(left, AREA_TOP, AREA_WIDTH, AREA_HEIGHT, Colour.Night)
  if (charge === Charge.Usb) {
    text("USB", MIDDLE, TOP, Colour.Grey, Align.Centre)
  } else if (charge === Charge.Low) {
    drawCell(left, Colour.Gold, 0)
    text(BATTERY_LOW, MIDDLE, TOP, Colour.Gold)
  } else {
    drawCell(MIDDLE - (BODY_WIDTH + 1) / 2, Colour.Grey, charge)
  }
}
