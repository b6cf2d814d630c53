// Scrolling in the panel. The controller shows a band of its lines, our columns, as a ring that starts at any of
// them. Nothing moves in its memory, so a column of the canvas is sent to wherever the ring shows it.
import { device } from "../device/device"
import { Scroller, ScrollWay } from "../device/scroller"
import { areLinesReversed, linesReached } from "./panel"
import { left as canvasLeft, placeCanvas, scale, send, top } from "./transfer"
import { sendCommand } from "./window"

let isScrolling: boolean
/** The band on the canvas, how far it has gone round, and the column that lies in its first line of memory. */
let left: number
let right: number
let turn: number
let seam: number
/** The controller counts the band's lines from the first of its memory, whichever way we address that. */
let isBackwards: boolean
let firstLine: number
let startLine: Buffer

/** Sends a rectangle in up to four parts: beside the band, and before and after its seam. */
async function sendTurned(x: number, y: number, width: number, height: number): Promise<void> {
  const home = canvasLeft
  const end = x + width
  while (x < end) {
    let next = end
    let shift = 0
    if (x < left) {
      next = left
    } else if (x < seam) {
      next = seam
      shift = turn
    } else if (x < right) {
      next = right
      shift = left - seam
    }
    if (next > end) next = end
    placeCanvas(home + shift * scale, top)
    await send(x, y, next - x, height)
    x = next
  }
  placeCanvas(home, top)
}

/** The two fixed areas and the band must add up to the controller's lines, however few the glass has. */
async function defineAreas(): Promise<void> {
  const SET_AREAS = hex`33`
  const { way, lines } = device.scroller
  const band = (right - left) * scale
  const before = canvasLeft + left * scale
  const after = lines() - before - band
  isBackwards = areLinesReversed() !== (way === ScrollWay.Reversed)
  firstLine = isBackwards ? after : before
  const last = isBackwards ? before : after
  await sendCommand(SET_AREAS, Buffer.from([firstLine >> 8, firstLine, band >> 8, band, last >> 8, last]))
}

async function show(bandLeft: number, bandRight: number, bandTurn: number): Promise<void> {
  const SET_START_LINE = hex`37`
  if (!isScrolling) {
    isScrolling = true
    left = bandLeft
    right = bandRight
    device.send = sendTurned
    await defineAreas()
  }
  turn = bandTurn
  seam = right - turn
  const columns = isBackwards && turn > 0 ? seam - left : turn
  const line = firstLine + columns * scale
  startLine[0] = line >> 8
  startLine[1] = line
  await sendCommand(SET_START_LINE, startLine)
}

/** Normal mode does not depend on the count of lines, so menus are right even where scrolling is not. */
async function stop(): Promise<void> {
  const NORMAL_MODE = hex`13`
  if (!isScrolling) return
  isScrolling = false
  device.send = send
  await sendCommand(NORMAL_MODE)
}

/** For a controller whose lines run down the picture, and that has `leastLines` or `mostLines` of them. */
export function scrollerOf(leastLines: number, mostLines: number, way: ScrollWay): Scroller {
  startLine = Buffer.alloc(2)
  const scroller: Scroller = {
    way,
    hasSpareLines: false,
    lines: () => (scroller.hasSpareLines || linesReached() > leastLines ? mostLines : leastLines),
    isUsable: () => scroller.way !== ScrollWay.Off && linesReached() <= mostLines,
    show,
    stop,
  }
  return scroller
}
