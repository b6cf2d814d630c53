// Which part of the level is shown, with which tiles, and where. A level too big for the canvas goes by pages.
import { Image } from "@devicescript/graphics"
import { sheet } from "../../engine/canvas"
import { HEIGHT, WIDTH } from "../../engine/changes"
import * as art from "./game.art"
import { NO_LEVEL } from "./level"
import { level, player } from "./rules"

/** The level shows between the bar and the hints. */
export const BAR_HEIGHT = 11
export const HINTS_HEIGHT = 10
const FIELD_HEIGHT = HEIGHT - BAR_HEIGHT - HINTS_HEIGHT
/** A level's first and last rows are only wall, so a level this high fits with those partly hidden. */
const MOST_LEVEL_HEIGHT = 108
/** A level that goes by pages leaves a line for the hint that says how to look over it. */
const PAGE_HEIGHT = FIELD_HEIGHT - HINTS_HEIGHT
const SMALLEST_TILE = 6
/** The page turns when fewer cells than this lie between the player and its edge. */
const MARGIN = 2
/** A first column or row so far from any cell that the page must turn. */
const FAR_AWAY = -99

export let tiles: Image
export let tileSize = 0
/** The page: its first cell's column and row, how many it shows, and where on the canvas. */
export let firstColumn = 0
export let firstRow = 0
export let columns = 0
export let rows = 0
export let left = 0
export let top = 0
/** Whether the level is larger than the screen. */
export let isPaged = false
let shownLevel = NO_LEVEL

function keepInside(first: number, shown: number, all: number): number {
  return Math.max(0, Math.min(first, all - shown))
}

/** The first of `shown` out of `all` cells: as it is while `place` is clear of the edges, else with `place` in the middle. */
function turnPage(first: number, shown: number, all: number, place: number): number {
  if (place >= first + MARGIN && place < first + shown - MARGIN) return first
  return keepInside(place - (shown >> 1), shown, all)
}

/** Turns the page if the player is near its edge, and returns whether it did. */
export function followPlayer(): boolean {
  const column = turnPage(firstColumn, columns, level.width, Math.idiv(player, level.height))
  const row = turnPage(firstRow, rows, level.height, player % level.height)
  const turned = column !== firstColumn || row !== firstRow
  firstColumn = column
  firstRow = row
  return turned
}

/** Moves the page by half its size. Each way is -1, 0 or 1. */
export function movePage(across: number, down: number): void {
  firstColumn = keepInside(firstColumn + across * (columns >> 1), columns, level.width)
  firstRow = keepInside(firstRow + down * (rows >> 1), rows, level.height)
}

/** The biggest tiles that have this much room or, if none do, ones that are easy to read. */
function chooseSheet(room: number): number {
  if (room >= 12) return art.TILES_12
  return room >= 8 || isPaged ? art.TILES_8 : art.TILES_6
}

export function layOut(): void {
  const room = Math.min(WIDTH / level.width, MOST_LEVEL_HEIGHT / level.height)
  isPaged = room < SMALLEST_TILE
  tiles = sheet(chooseSheet(room))
  tileSize = tiles.height
  columns = Math.min(level.width, Math.idiv(WIDTH, tileSize))
  rows = isPaged ? Math.min(level.height, Math.idiv(PAGE_HEIGHT, tileSize)) : level.height
  if (shownLevel !== level.index) {
    shownLevel = level.index
    firstColumn = FAR_AWAY
    firstRow = FAR_AWAY
  }
  followPlayer()
  left = (WIDTH - columns * tileSize) >> 1
  top = BAR_HEIGHT + (((isPaged ? PAGE_HEIGHT : FIELD_HEIGHT) - rows * tileSize) >> 1)
}
