// The shards of a broken brick or a lost ball. One burst shows at a time, and it is no part of the rules.
import { stamp } from "../../engine/canvas"
import { mark } from "../../engine/changes"
import { restoreColumn } from "./scenery"
import { CELL_WIDTH } from "./wall"

/** In the art, a burst is this many pictures in a row, each as wide as a cell. */
const PICTURES = 3
export const BURST_HEIGHT = 8
const FRAMES_PER_PICTURE = 4

/** Frames until it is over. */
export let burstFrames = 0
let burstX = 0
let burstY = 0
let nextPicture = 0
let ink = 0

/** Its first picture comes with the next `stepBurst`, which also puts back what lies under it. */
export function startBurst(firstPicture: number, x: number, y: number, colour: number): void {
  endBurst()
  burstFrames = PICTURES * FRAMES_PER_PICTURE + 1
  burstX = x
  burstY = y
  nextPicture = firstPicture
  ink = colour
}

/** Moves on by a frame. */
export function stepBurst(): void {
  burstFrames--
  if (burstFrames % FRAMES_PER_PICTURE !== 0) return
  restoreColumn(burstX, burstY, BURST_HEIGHT)
  if (burstFrames > 0) stamp(nextPicture, burstX, burstY, ink)
  nextPicture++
  mark(burstX, burstY, CELL_WIDTH, BURST_HEIGHT)
}

export function endBurst(): void {
  if (burstFrames === 0) return
  burstFrames = 1
  stepBurst()
}
