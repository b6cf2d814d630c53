// A small drawing of a board, from what its file says: its screen, its keys and whether it has sound.
import { hasKey, type Wiring } from "../../../virtual/board.ts"
import { glassOf } from "../../../virtual/glass.ts"
import { isStick } from "../../../virtual/keys.ts"

const SVG = "http://www.w3.org/2000/svg"
/** A panel of 320x240 fills the room between the keys. */
const SCALE = 0.225
const LARGEST = { width: 72, height: 54 }

export function drawBoard(wiring: Wiring): SVGElement {
  const picture = document.createElementNS(SVG, "svg")
  picture.setAttribute("viewBox", "0 0 140 76")
  picture.setAttribute("aria-hidden", "true")
  picture.setAttribute("class", wiring.chip)
  function add(tag: string, part: string, attributes: Record<string, number | string>, text = ""): void {
    const shape = picture.appendChild(document.createElementNS(SVG, tag))
    for (const [name, value] of Object.entries({ ...attributes, class: part }))
      shape.setAttribute(name, `${value}`)
    shape.textContent = text
  }

  const { x, y } = glassOf(wiring.panel)
  const scale = Math.min(SCALE, LARGEST.width / x.glass, LARGEST.height / y.glass)
  const [width, height] = [x.glass * scale, y.glass * scale]
  add("rect", "shell", { x: 1, y: 1, width: 138, height: 74, rx: 13 })
  add("rect", "display", { x: 70 - width / 2, y: 35 - height / 2, width, height, rx: 2 })
  add("text", "size", { x: 70, y: 37.5 }, `${x.glass}×${y.glass}`)
  if (wiring.keys.analog.some(isStick)) add("circle", "stick", { cx: 17, cy: 35, r: 8 })
  else add("path", "pad", { d: "M13.5 24h7v7.5H28v7h-7.5V46h-7v-7.5H6v-7h7.5z" })
  add("circle", "a", { cx: 128, cy: 29, r: 5 })
  add("circle", "b", { cx: 117, cy: 40, r: 5 })
  if (hasKey(wiring, "menu")) add("rect", "pad", { x: 63, y: 66, width: 14, height: 4, rx: 2 })
  if ("BUZZER" in wiring.pins) add("path", "sound", { d: "m115 65 5-9m0 9 5-9m0 9 5-9" })
  return picture
}
