// Keeps a part of the map on the canvas, and draws only what a move or a change of tiles brings.
import { Image } from "@devicescript/graphics"
import { keepListening } from "../../device/contacts"
import { canvas } from "../../device/device"
import { COLUMN_BYTES, HEIGHT, WIDTH } from "../../device/screen"
import { NO_SKY } from "../../generated/formats"
import { markApart } from "../changes"
import { markBand, shiftBand, startBand } from "../core/band"
import { cells, changedCells, forgetChanges, isAllChanged, mapColumns, mapRows, needMap, sky, tileSheet, tileSize } from "../core/cells"
import { Colour } from "./colours"
import { columnOffset } from "./columns"
import { Blit, frameImage, Frames, framesOf, newCopy } from "./frames"
import { copyToView, markLifted, putBackCovered, startSprites, viewWidth } from "./sprites"

/** The save mark needs the columns beyond these to stand still. */
const WIDEST_VIEW = WIDTH - 9
const NO_COLUMN = -1

/** The point of the map that is in the top left corner of the screen. */
export let cameraX = 0
/** The same, downwards. */
export let cameraY = 0
let isMapShown = false
let isViewDrawn = false

let tiles: Frames
/** One column of tiles, as high as the canvas. It serves several frames of scrolling, at one copy of bytes each. */
let strip: Image
let stripColumn = NO_COLUMN
let canvasAt = 0
const tileCopy = newCopy(false)

/** Gives the left `width` columns of the screen to the map, 151 at most. The rest is the HUD's. Call it after `clear`. */
export function showMap(width: number): void {
  const fits = width >= 1 && width <= WIDEST_VIEW && width === (width | 0)
  if (!fits) throw new RangeError(`a map's view is 1 to ${WIDEST_VIEW} pixels wide, not ${width}`)
  startBand(0, width)
  startSprites(width)
  canvasAt = columnOffset(0)
  isMapShown = true
  isViewDrawn = false
}

function drawStrip(column: number): void {
  stripColumn = column
  const hasSky = sky !== NO_SKY
  strip.fill(hasSky ? sky : Colour.Night)
  if (column >= mapColumns) return
  const { blit } = strip
  const first = column * mapRows
  const firstRow = Math.idiv(cameraY, tileSize)
  const end = first + Math.min(mapRows, Math.idiv(cameraY + HEIGHT - 1, tileSize) + 1)
  const skipped = hasSky ? 0 : -1
  let shownTile = -1
  tileCopy[Blit.X] = 0
  for (let cell = first + firstRow; cell < end; cell++) {
    const tile = cells[cell]
    if (tile === skipped) continue
    if (tile !== shownTile) tileCopy[Blit.Source] = frameImage(tiles, tile)
    shownTile = tile
    tileCopy[Blit.Y] = (cell - first) * tileSize - cameraY
    blit(...tileCopy)
  }
}

/** Draws the view's columns from `left` up to `right`, unmarked. */
function drawColumns(left: number, right: number): void {
  while (left < right) {
    const column = Math.idiv(cameraX + left, tileSize)
    if (column !== stripColumn) drawStrip(column)
    const skip = cameraX + left - column * tileSize
    const count = Math.min(tileSize - skip, right - left)
    canvas.buffer.blitAt(canvasAt + left * COLUMN_BYTES, strip.buffer, skip * COLUMN_BYTES, count * COLUMN_BYTES)
    left += count
    if (right - left >= tileSize) keepListening()
  }
}

function drawView(): void {
  needMap()
  if (!isMapShown) throw new Error("call showMap before camera")
  tiles = framesOf(tileSheet)
  if (!strip || strip.width !== tileSize) strip = Image.alloc(tileSize, HEIGHT, 4)
  stripColumn = NO_COLUMN
  drawColumns(0, viewWidth)
  markBand()
  forgetChanges()
  isViewDrawn = true
}

function scroll(dx: number): void {
  shiftBand(dx)
  const left = dx > 0 ? viewWidth - dx : 0
  const right = dx > 0 ? viewWidth : -dx
  drawColumns(left, right)
  markApart(left, 0, right, HEIGHT)
}

function drawChangedTiles(): void {
  for (const cell of changedCells) {
    const column = Math.idiv(cell, mapRows)
    if (column === stripColumn) stripColumn = NO_COLUMN
    const left = column * tileSize - cameraX
    const top = (cell - column * mapRows) * tileSize - cameraY
    if (left >= viewWidth || left <= -tileSize) continue
    tileCopy[Blit.X] = left
    tileCopy[Blit.Y] = top
    tileCopy[Blit.Source] = frameImage(tiles, cells[cell])
    copyToView(...tileCopy)
    markApart(Math.max(left, 0), top, Math.min(left + tileSize, viewWidth), top + tileSize)
  }
  forgetChanges()
}

/**
 * Starts a picture: it takes the sprites off, and shows the map from this point on, or the nearest that stays inside
 * it. Call it in each frame, before `sprite`. A change of `y` costs a whole view.
 */
export function camera(x: number, y: number): void {
  const lastX = mapColumns * tileSize - viewWidth
  const lastY = mapRows * tileSize - HEIGHT
  if (x > lastX) x = lastX
  if (y > lastY) y = lastY
  x = x > 0 ? x | 0 : 0
  y = y > 0 ? y | 0 : 0
  const dx = x - cameraX
  const canScroll = isViewDrawn && !isAllChanged && y === cameraY && dx < viewWidth && -dx < viewWidth
  cameraX = x
  cameraY = y
  putBackCovered()
  if (canScroll) {
    if (dx !== 0) scroll(dx)
    if (changedCells.length > 0) drawChangedTiles()
  } else {
    drawView()
  }
  markLifted(x, y)
}
