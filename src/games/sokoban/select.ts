// Choosing a pack and a level, and the history.
import { Align, Colour, copyImage, fill, rect, text, useImage } from "../../engine/canvas"
import { lines } from "../../engine/format"
import { keepListening } from "../../engine/input"
import { BACK, page, pick } from "../../engine/menu"
import { MENU_HINTS } from "../../engine/engine.art"
import { PACK_AUTHORS, PACK_COUNT, PACK_TITLES } from "../../generated/levels"
import * as art from "./game.art"
import { ballAt, Ground, Level, packOf, packStart, readLevel, titleOf } from "./level"
import { bestMoves, bestPushes, lookUp } from "./results"

/** Each row costs a read, and the store lets one through in 20 ms after the first five. */
const ROWS = 7

let first = 0
let count = 0
/** For each row of the page: the level that was looked up for it, its best moves and its best pushes. */
const cache: number[] = []

async function choosePack(title: string, index: number): Promise<number> {
  page(title, MENU_HINTS, art.PALETTE)
  const titles = lines(PACK_TITLES)
  const authors = lines(PACK_AUTHORS)
  const pack = await pick(PACK_COUNT, 3, 1, index, (item, slot, selected) => {
    const y = 18 + slot * 30
    fill(2, y, 156, 28, +selected * Colour.Slate)
    if (item >= PACK_COUNT) return
    if (selected) {
      rect(2, y, 2, 28, Colour.Gold)
      // The list may go on over the page.
      fill(110, 3, 41, 9, Colour.Slate)
      text(item + 1 + "/" + PACK_COUNT, 150, 3, Colour.Grey, Align.Right)
    }
    text(titles[item], 8, y + 4, Colour.White)
    text(packStart(item + 1) - packStart(item), 154, y + 4, Colour.Gold, Align.Right)
    text(authors[item], 8, y + 16, Colour.Grey)
  })
  if (pack !== BACK) {
    first = packStart(pack)
    count = packStart(pack + 1) - first
    cache.insert(0, -cache.length)
  }
  return pack
}

/** Starts a row of either list, and gives its level with its result in `cache`; nothing if the pack has ended. */
async function startRow(
  item: number,
  slot: number,
  y: number,
  width: number,
  selected: boolean,
): Promise<Level> {
  fill(2, y - 2, width, 11, +selected * Colour.Slate)
  if (item >= count) return undefined
  const level = readLevel(first + item)
  if (cache[slot * 3] !== item) {
    await lookUp(level)
    cache[slot * 3] = item
    cache[slot * 3 + 1] = bestMoves
    cache[slot * 3 + 2] = bestPushes
  }
  if (selected) rect(2, y - 2, 2, 11, Colour.Gold)
  text(item + 1, 25, y, Colour.Grey - +selected, Align.Right)
  if (cache[slot * 3 + 1]) text(art.TICK, 29, y, art.LEAF)
  return level
}

const PREVIEW_X = 101
const BALLS_BETWEEN_POLLS = 16

function drawPreview(level: Level, moves: number, pushes: number): void {
  const { width, height, ground } = level
  const zoom = Math.min(Math.min(112 / width, 58 / height) | 0, 8)
  const left = PREVIEW_X - ((width * zoom) >> 1)
  const top = 46 - ((height * zoom) >> 1)
  fill(42, 15, 118, 94, Colour.Night)
  useImage(ground, 1, height, zoom)
  for (let column = 0; column < width; column++) copyImage(left + column * zoom, top, 0, column * height)
  const inset = +(zoom > 4)
  for (let i = 0; i <= level.ballCount; i++) {
    const cell = i ? ballAt(level, i - 1) : level.start
    const colour = i ? (ground.get(0, cell) >= Ground.Goal ? Colour.Gold : art.BALL) : Colour.White
    const x = left + Math.idiv(cell, height) * zoom
    rect(x + inset, top + (cell % height) * zoom + inset, zoom - 2 * inset, zoom - 2 * inset, colour)
    if (i % BALLS_BETWEEN_POLLS === 0) keepListening()
  }
  text(titleOf(level), PREVIEW_X, 78, Colour.White, Align.Centre)
  if (!moves) return text(art.UNSOLVED, PREVIEW_X, 89, Colour.Grey, Align.Centre)
  text(art.BEST_MOVES + moves, PREVIEW_X, 89, Colour.Gold, Align.Centre)
  text(art.BEST_PUSHES + pushes, PREVIEW_X, 99, Colour.Gold, Align.Centre)
}

/** Gives the chosen level, or `BACK`. The cursor starts on `current`. */
export async function chooseLevel(current: number): Promise<number> {
  for (let pack = packOf(current); ;) {
    pack = await choosePack(art.PACKS_TITLE, pack)
    if (pack === BACK) return BACK
    page(lines(PACK_TITLES)[pack], art.SELECT_HINTS)
    const picked = await pick(
      count,
      ROWS,
      1,
      pack === packOf(current) ? current - first : 0,
      async (item, slot, selected) => {
        const level = await startRow(item, slot, 21 + slot * 12, 38, selected)
        if (selected) drawPreview(level, cache[slot * 3 + 1], cache[slot * 3 + 2])
      },
    )
    if (picked !== BACK) return first + picked
  }
}

async function drawHistoryRow(item: number, slot: number, selected: boolean): Promise<void> {
  const y = 29 + slot * 11
  const level = await startRow(item, slot, y, 156, selected)
  if (!level) return
  text(cache[slot * 3 + 1] || art.NONE, 80, y, Colour.White, Align.Right)
  text(cache[slot * 3 + 2] || art.NONE, 124, y, Colour.White, Align.Right)
  text(level.par || art.NONE, 154, y, Colour.Grey, Align.Right)
}

export async function showHistory(current: number): Promise<void> {
  for (let pack = packOf(current); ;) {
    pack = await choosePack(art.HISTORY_TITLE, pack)
    if (pack === BACK) return
    page(lines(PACK_TITLES)[pack], art.HISTORY_PAGE)
    await pick(count, ROWS, 1, 0, drawHistoryRow)
  }
}
