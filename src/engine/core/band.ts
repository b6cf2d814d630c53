// Scrolling sideways. A band of whole columns moves, and what lies beside it stands still, such as a HUD.
// A panel that can scroll moves its own copy of the band. Any other is sent the band again.
import { canvas, device } from "../../device/device"
import { COLUMN_BYTES, HEIGHT, WIDTH } from "../../device/screen"
import { closeMarks, EDGES, markAll, markApart } from "../changes"
import { columnOffset } from "../draw/columns"

let left: number
let right: number
let isScrolledByPanel: boolean
/** How many columns the panel's copy has gone round, from 0 to less than the band's width. */
let turn: number
// What `settleBand` has to do.
let isEnded: boolean
let isTurned: boolean
let isWhollyChanged: boolean

/** For `clear`, which has every pixel sent again. */
export function endBand(): void {
  isEnded = true
  isTurned = false
  isWhollyChanged = false
  isScrolledByPanel = false
}

/** Makes the columns from `x` on the band, until the next `clear`. It marks the whole canvas. */
export function startBand(x: number, width: number): void {
  endBand()
  markAll()
  left = x
  right = x + width
  turn = 0
  isScrolledByPanel = device.scroller?.isUsable()
}

/** Marks the whole band, in place of all marks inside it, earlier or later in this frame. */
export function markBand(): void {
  isWhollyChanged = true
}

/** `blitAt` must not copy onto its own source, so pieces go by way of the room that a board has before its canvas. */
function shiftBytes(start: number, length: number, by: number): void {
  const { buffer } = canvas
  const room = buffer.length - WIDTH * COLUMN_BYTES
  if (room === 0) {
    buffer.rotate(by, start, start + length)
    return
  }
  const { blitAt } = buffer
  const kept = length - Math.abs(by)
  for (let done = 0; done < kept; done += room) {
    const count = Math.min(kept - done, room)
    const from = by > 0 ? start + by + done : start + kept - done - count
    blitAt(0, buffer, from, count)
    blitAt(from - by, buffer, 0, count)
  }
}

/** What has changed and is not sent yet moves with the band. */
function shiftMarks(dx: number): void {
  const edges = closeMarks()
  for (let i = edges.length - EDGES; i >= 0; i -= EDGES) {
    const from = edges[i]
    const to = edges[i + 2]
    if (from >= left && from < right) edges[i] = Math.max(left, Math.min(from - dx, right))
    if (to > left && to <= right) edges[i + 2] = Math.max(left, Math.min(to - dx, right))
  }
}

/**
 * Moves the band's pixels left by the whole number `dx`, as when a camera goes right, or right if it is negative.
 * The caller draws and marks the columns that come into view. Earlier marks move with their pixels.
 */
export function shiftBand(dx: number): void {
  if (dx === 0) return
  const width = right - left
  if (Math.abs(dx) >= width) {
    markBand()
    return
  }
  shiftBytes(columnOffset(left), width * COLUMN_BYTES, dx * COLUMN_BYTES)
  if (isScrolledByPanel) {
    shiftMarks(dx)
    turn = (turn + dx + width) % width
    isTurned = true
  } else {
    markBand()
  }
}

function replaceMarksByBand(): void {
  const edges = closeMarks()
  for (let i = edges.length - EDGES; i >= 0; i -= EDGES) {
    if (edges[i] >= left && edges[i + 2] <= right) edges.insert(i, -EDGES)
  }
  markApart(left, 0, right, HEIGHT)
}

/** Brings the panel and the marks up to date with the band, before a frame's rectangles are sent. */
export async function settleBand(): Promise<void> {
  if (isEnded) await device.scroller?.stop()
  if (isTurned) await device.scroller.show(left, right, turn)
  if (isWhollyChanged) replaceMarksByBand()
  isEnded = false
  isTurned = false
  isWhollyChanged = false
}
