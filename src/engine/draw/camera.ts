// Keeps a part of the map on the canvas, and draws only what a move or a change of tiles brings.
import { Image } from "@devicescript/graphics"
import { keepListening } from "../../device/contacts"
import { canvas } from "../../device/device"
import { COLUMN_BYTES, HEIGHT, WIDTH } from "../../device/screen"
import { markApart } from "../changes"
import { markBand, shiftBand, startBand } from "../core/band"
import {
  cells,
  changedCells,
  forgetChanges,
  isAllChanged,
  mapColumns,
  mapRows,
  needMap,
  tileSheet,
  tileSize,
} from "../core/cells"
import { Blit, newCopy } from "./blit"
import { Colour } from "./colours"
import { columnOffset } from "./columns"
import { frameImage, Frames, framesOf } from "./frames"
import { copyToView, markLifted, markWithLifted, putBackCovered, startSprites, viewWidth } from "./sprites"

/** The save mark's corner is left to the HUD. */
const WIDEST_VIEW = WIDTH - 9
const NO_COLUMN = -1
const NO_TILE = 255
/** A screen of the smallest tiles, and one that is cut. */
const MOST_ROWS = 31

/** How far right in the map the screen's left edge is, as the last `camera` left it. */
export let cameraX = 0
/** How far down its top edge is. */
export let cameraY = 0
let isMapShown = false
let isViewDrawn = false

let tiles: Frames
/** One column of tiles, as high as the canvas. It serves several frames of scrolling, at one copy of bytes each. */
let strip: Image
let stripColumn = NO_COLUMN
/** What each of its rows shows. A column is mostly like its neighbour, so few tiles need drawing. */
const stripTiles = Buffer.alloc(MOST_ROWS)
let firstRow = 0
let rowCount = 0
let canvasAt = 0
const stripCopy = newCopy(false)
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

function wipeStrip(): void {
  strip.fill(Colour.Night)
  stripTiles.fillAt(0, MOST_ROWS, NO_TILE)
  stripColumn = NO_COLUMN
}

function drawStrip(column: number): void {
  if (column >= mapColumns) {
    wipeStrip()
    return
  }
  stripColumn = column
  const first = column * mapRows + firstRow
  for (let row = 0; row < rowCount; row++) {
    if (cells[first + row] === stripTiles[row]) continue
    const tile = cells[first + row]
    stripTiles[row] = tile
    stripCopy[Blit.Y] = (firstRow + row) * tileSize - cameraY
    stripCopy[Blit.Source] = frameImage(tiles, tile)
    strip.blit(...stripCopy)
  }
}

/** Draws the view's columns from `left` up to `right`, unmarked. */
function drawColumns(left: number, right: number): void {
  while (left < right) {
    const column = Math.idiv(cameraX + left, tileSize)
    if (column !== stripColumn) drawStrip(column)
    const skip = cameraX + left - column * tileSize
    const count = Math.min(tileSize - skip, right - left)
    canvas.buffer.blitAt(
      canvasAt + left * COLUMN_BYTES,
      strip.buffer,
      skip * COLUMN_BYTES,
      count * COLUMN_BYTES,
    )
    left += count
    if (right - left >= tileSize) keepListening()
  }
}

function drawView(): void {
  needMap()
  if (!isMapShown) throw new Error("call showMap before camera")
  tiles = framesOf(tileSheet)
  if (!strip || strip.width !== tileSize) strip = Image.alloc(tileSize, HEIGHT, 4)
  firstRow = Math.idiv(cameraY, tileSize)
  rowCount = Math.min(mapRows, Math.idiv(cameraY + HEIGHT - 1, tileSize) + 1) - firstRow
  wipeStrip()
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
    markWithLifted(left + cameraX, top + cameraY, tileSize)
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
  if (!canScroll) drawView()
  else if (dx !== 0) scroll(dx)
  markLifted(x, y)
  if (changedCells.length > 0) drawChangedTiles()
}
