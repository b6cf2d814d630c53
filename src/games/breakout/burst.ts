// The shards of a broken brick or a lost ball. One burst shows at a time, and it is no part of the rules.
import { stamp } from "../../engine/canvas"
import { markApart } from "../../engine/changes"
import { restoreColumn } from "./scenery"
import { CELL_WIDTH } from "./wall"

/** In the art, a burst is this many pictures in a row, each as wide as a cell. */
const PICTURES = 3
export const BURST_HEIGHT = 8
const FRAMES_PER_PICTURE = 4

/** Frames until it is over. */
export let burstFrames = 0
export let burstY = 0
let burstX = 0
let nextPicture = 0
let ink = 0

function markBurst(): void {
  markApart(burstX, burstY, burstX + CELL_WIDTH, burstY + BURST_HEIGHT)
}

export function endBurst(): void {
  if (burstFrames === 0) return
  burstFrames = 0
  restoreColumn(burstX, burstY, BURST_HEIGHT)
  markBurst()
}

/** Its first picture comes with the next `stepBurst`, which also puts back what lies under it. */
export function startBurst(firstPicture: number, x: number, y: number, colour: number): void {
  endBurst()
  burstFrames = PICTURES * FRAMES_PER_PICTURE + 1
  burstX = x
  burstY = y
  nextPicture = firstPicture
  ink = colour
}

export function stepBurst(): void {
  if (burstFrames === 1) return endBurst()
  burstFrames--
  if (burstFrames % FRAMES_PER_PICTURE !== 0) return
  restoreColumn(burstX, burstY, BURST_HEIGHT)
  stamp(nextPicture, burstX, burstY, ink)
  nextPicture++
  markBurst()
}
