// Sprites are drawn afresh in every frame. Each keeps what it covers, and only those that differ are sent.
import { Image } from "@devicescript/graphics"
import { keepListening } from "../../device/contacts"
import { canvas } from "../../device/device"
import { HEIGHT, WIDTH } from "../../device/screen"
import { closeMarks, EDGES, markApart } from "../changes"
import { Blit, Copy, newCopy } from "./blit"
import { columnOffset } from "./columns"
import { frameImage, Frames, framesOf } from "./frames"

interface Drawn {
  /** In the map's pixels. */
  x: number
  y: number
  size: number
  /** One number for its sheet, frame and flips. */
  look: number
  /** Where its mark stands in the list of marks, once it is lifted. */
  markAt: number
  image: Image
  /** Copies what it covers, and `putBack` returns that. */
  keep: Image["blit"]
  putBack: Copy
}

const NO_LOOK = -1
/** A gap of this many pixels is quicker to send than a rectangle more. */
const NEAR = 4
// A look holds its two flips in the lowest bits, then eight bits of frame, then the sheet.
const FLIPPED_X = 1
const FLIPPED_Y = 2
const FRAME_SHIFT = 2
const SHEET_SHIFT = 10
/** Many sprites take longer than a tap lasts. */
const POLL_MASK = 7

export let viewWidth = 0
/** Copies onto the view, and no further. */
export let copyToView: Image["blit"]
let viewX = 0
let viewY = 0
let marks: number[]

// This frame's sprites and the last one's. The lists swap, and their entries are used again.
let drawn: Drawn[] = []
let drawnCount = 0
let lifted: Drawn[] = []
let liftedCount = 0
/** Sprites are paired with lifted ones in order, so that an unchanged one is also above the same others. */
let firstUnpaired = 0

let frames: Frames
let framesId = -1
let frameSize = 0
const keeping = newCopy(false)
const drawing = newCopy(true)

/** For sprites over a still picture, in its left `width` columns. Call it after `clear`, in place of `showMap`. */
export function startSprites(width = WIDTH): void {
  viewWidth = width
  copyToView = Image.alloc(width, HEIGHT, 4, canvas.buffer, columnOffset(0)).blit
  keeping[Blit.Source] = canvas
  marks = closeMarks()
  viewX = 0
  viewY = 0
  drawnCount = 0
  liftedCount = 0
}

export function putBackCovered(): void {
  const spare = lifted
  lifted = drawn
  liftedCount = drawnCount
  drawn = spare
  drawnCount = 0
  firstUnpaired = 0
  for (let i = liftedCount - 1; i >= 0; i--) copyToView(...lifted[i].putBack)
}

/** Marks where the lifted sprites stood, as seen from the camera's new place. `sprite` may change those marks. */
export function markLifted(cameraX: number, cameraY: number): void {
  viewX = cameraX
  viewY = cameraY
  for (let i = 0; i < liftedCount; i++) {
    const old = lifted[i]
    const { size } = old
    const left = old.x - cameraX
    const top = old.y - cameraY
    const right = left + size
    old.markAt =
      markApart(left < 0 ? 0 : left, top, right > viewWidth ? viewWidth : right, top + size) - EDGES
  }
}

function growMark(at: number, left: number, top: number, right: number, bottom: number): void {
  if (left < marks[at]) marks[at] = left
  if (top < marks[at + 1]) marks[at + 1] = top
  if (right > marks[at + 2]) marks[at + 2] = right
  if (bottom > marks[at + 3]) marks[at + 3] = bottom
}

/** Marks a square of the map. A tile mostly changes where a sprite is, and then one rectangle holds both. */
export function markWithLifted(x: number, y: number, size: number): void {
  const left = Math.max(x - viewX, 0)
  const right = Math.min(x - viewX + size, viewWidth)
  const top = y - viewY
  const reach = size + NEAR
  for (let i = liftedCount - 1; i >= 0; i--) {
    const old = lifted[i]
    if (Math.abs(old.x - x) > reach || Math.abs(old.y - y) > reach) continue
    old.look = NO_LOOK
    growMark(old.markAt, left, top, right, top + size)
    return
  }
  markApart(left, top, right, top + size)
}

/** Takes all sprites off a still picture, in place of `camera`. Call it in each frame, before any other drawing. */
export function liftSprites(): void {
  putBackCovered()
  markLifted(0, 0)
}

function newDrawn(size: number): Drawn {
  const under = Image.alloc(size, size, 4)
  const putBack = newCopy(false)
  putBack[Blit.Source] = under
  return { x: 0, y: 0, size, look: NO_LOOK, markAt: 0, image: undefined, keep: under.blit, putBack }
}

function useSheet(id: number): void {
  if (viewWidth === 0) throw new Error("call showMap or startSprites before sprite")
  frames = framesOf(id)
  framesId = id
  frameSize = frames.size
}

function lookOf(frame: number, flipX: boolean, flipY: boolean): Image {
  if (!(frame >= 0 && frame < frames.count)) throw new RangeError(`the sheet has no frame ${frame}`)
  const plain = frameImage(frames, frame | 0)
  if (!flipX && !flipY) return plain
  const flipped = plain.clone()
  if (flipX) flipped.flipX()
  if (flipY) flipped.flipY()
  return flipped
}

/**
 * Draws a frame of a sheet for this one picture, with its top left corner at a point of the map. `night` is clear.
 * Later sprites cover earlier ones.
 */
export function sprite(
  sheet: number,
  frame: number,
  x: number,
  y: number,
  flipX?: boolean,
  flipY?: boolean,
): void {
  if (sheet !== framesId) useSheet(sheet)
  const size = frameSize
  x |= 0
  y |= 0
  let left = x - viewX
  let top = y - viewY
  let right = left + size
  const bottom = top + size
  if (right <= 0 || left >= viewWidth || bottom <= 0 || top >= HEIGHT) return

  let own = drawn[drawnCount]
  if (!own || own.size !== size) {
    own = newDrawn(size)
    drawn[drawnCount] = own
  }
  drawnCount++
  let look = (sheet << SHEET_SHIFT) | (frame << FRAME_SHIFT)
  if (flipX) look |= FLIPPED_X
  if (flipY) look |= FLIPPED_Y
  if (own.look !== look) {
    own.image = lookOf(frame, flipX, flipY)
    own.look = look
  }
  own.x = x
  own.y = y
  drawing[Blit.X] = left
  drawing[Blit.Y] = top
  drawing[Blit.Source] = own.image
  if (left < 0) left = 0
  if (top < 0) top = 0
  if (right > viewWidth) right = viewWidth
  const { keep, putBack } = own
  putBack[Blit.X] = left
  putBack[Blit.Y] = top
  keeping[Blit.SourceX] = left
  keeping[Blit.SourceY] = top
  keep(...keeping)
  copyToView(...drawing)
  if ((drawnCount & POLL_MASK) === 0) keepListening()

  // If it touches a lifted sprite, one rectangle holds both.
  for (let i = firstUnpaired; i < liftedCount; i++) {
    const old = lifted[i]
    const dx = old.x - x
    const dy = old.y - y
    if (dx > size || dx < -size || dy > size || dy < -size) continue
    firstUnpaired = i + 1
    const at = old.markAt
    // After a `markAll`, its mark is gone.
    if (at >= marks.length) break
    const isUnchanged = dx === 0 && dy === 0 && old.look === look
    // A rectangle that ends at the left edge is not sent.
    if (isUnchanged) marks[at + 2] = 0
    else growMark(at, left, top, right, bottom)
    return
  }
  markApart(left, top, right, bottom)
}
