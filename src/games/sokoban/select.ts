// The screen that chooses a level, with a preview of the one under the cursor.
import { Align, Colour, copyImage, fill, rect, text, useImage } from "../../engine/canvas"
import { fillIn } from "../../engine/format"
import { keepListening } from "../../engine/input"
import { BACK, pick } from "../../engine/menu"
import { GROUND_FIRST_GOAL } from "../../generated/levels"
import * as art from "./game.art"
import { drawLabel } from "./label"
import { forEachBall, Level, packOf } from "./level"
import { choosePack, firstLevel, levelCount, openPack, Result, rowResults, startRow } from "./lists"

/** Each row costs a read, and the store lets one through in 20 ms after the first five. */
const LEVELS_PER_PAGE = 5
const ROW_WIDTH = 38
const ROW_HEIGHT = 11
/** The middle of the map, and the room that it has. */
const MAP_X = 101
const MAP_Y = 46
const MAP_WIDTH = 112
const MAP_HEIGHT = 58
const MOST_ZOOM = 8
/** Above this zoom, a ball or the player leaves a border of its ground. */
const MOST_ZOOM_WITHOUT_BORDER = 4
const BALLS_BETWEEN_POLLS = 16

function drawMap(level: Level): void {
  const { width, height, ground, start } = level
  const fittingZoom = Math.min(Math.idiv(MAP_WIDTH, width), Math.idiv(MAP_HEIGHT, height))
  const zoom = Math.min(fittingZoom, MOST_ZOOM)
  const left = MAP_X - ((width * zoom) >> 1)
  const top = MAP_Y - ((height * zoom) >> 1)
  // A ground code is also its colour.
  useImage(ground, 1, height, zoom)
  for (let column = 0; column < width; column++) copyImage(left + column * zoom, top, 0, column * height)

  const border = zoom > MOST_ZOOM_WITHOUT_BORDER ? 1 : 0
  const size = zoom - 2 * border
  const groundAt = ground.get
  let drawn = 0
  const drawDot = (cell: number): void => {
    if (drawn % BALLS_BETWEEN_POLLS === 0) keepListening()
    drawn++
    const ballColour = groundAt(0, cell) >= GROUND_FIRST_GOAL ? Colour.Gold : art.BALL
    const x = left + Math.idiv(cell, height) * zoom
    const y = top + (cell % height) * zoom
    rect(x + border, y + border, size, size, cell === start ? Colour.White : ballColour)
  }
  drawDot(start)
  forEachBall(level, drawDot)
}

function drawPreview(level: Level, result: Result): void {
  fill(42, 15, 118, 94, Colour.Night)
  drawMap(level)
  drawLabel(level.bytes, level.titleAt, MAP_X, 78, Colour.White, Align.Centre)
  if (result.moves === 0) {
    text(art.UNSOLVED, MAP_X, 89, Colour.Grey, Align.Centre)
  } else {
    text(fillIn(art.BEST_MOVES, result.moves), MAP_X, 89, Colour.Gold, Align.Centre)
    text(fillIn(art.BEST_PUSHES, result.pushes), MAP_X, 99, Colour.Gold, Align.Centre)
  }
}

async function drawRow(item: number, slot: number, selected: boolean): Promise<void> {
  const level = await startRow(item, slot, 23 + slot * 17, ROW_WIDTH, ROW_HEIGHT, selected)
  if (selected) drawPreview(level, rowResults[slot])
}

/** Returns the chosen level, or `BACK`. The cursor starts on `current`. */
export async function chooseLevel(current: number): Promise<number> {
  const currentPack = packOf(current)
  let pack = currentPack
  for (;;) {
    pack = await choosePack(art.PACKS_TITLE, pack)
    if (pack === BACK) return BACK
    openPack(pack, art.SELECT_HINTS)
    const cursor = pack === currentPack ? current - firstLevel : 0
    const item = await pick(levelCount, LEVELS_PER_PAGE, 1, cursor, drawRow)
    if (item !== BACK) return firstLevel + item
  }
}
