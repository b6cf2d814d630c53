// What choosing a level and reading the results share: the list of packs, and the start of a level's row.
import { Align, Colour, fill, rect, text } from "../../engine/canvas"
import { MENU_HINTS } from "../../engine/engine.art"
import { page, pick } from "../../engine/menu"
import { PACK_LABELS } from "../../generated/content-levels"
import * as art from "./game.art"
import { drawLabel } from "./label"
import { isAtPar, labelEnd, Level, packStart, packTitleAt, packTotal, readLevel } from "./level"
import { bestMoves, bestPushes, lookUp } from "./results"
import { countMore, isCounted, solvedCounts } from "./tally"

const PACKS_PER_PAGE = 3
const PACK_ROW_HEIGHT = 28
const PACK_ROW_WIDTH = 156

/** The best result of a pack's level number `item`. The counts are 0 if it is not solved. */
export interface Result {
  item: number
  moves: number
  pushes: number
}

/** The chosen pack: the index of its first level, and how many it has. */
export let firstLevel = 0
export let levelCount = 0
/** The result in each row of the page, kept so that moving the cursor reads nothing from the store. */
export let rowResults: Result[]
let firstShownPack = 0

/** The list may go on over the page, so the title bar says where the cursor is. */
function drawPackCursor(pack: number, y: number): void {
  rect(2, y, 2, PACK_ROW_HEIGHT, Colour.Gold)
  fill(110, 3, 41, 9, Colour.Slate)
  text(pack + 1 + "/" + packTotal, 150, 3, Colour.Grey, Align.Right)
}

function packRowY(pack: number): number {
  return 18 + (pack % PACKS_PER_PAGE) * (PACK_ROW_HEIGHT + 2)
}

function drawSolvedCount(pack: number): void {
  if (pack >= packTotal || !isCounted()) return
  const size = packStart(pack + 1) - packStart(pack)
  text(solvedCounts[pack] + "/" + size, 156, packRowY(pack) + 4, Colour.Gold, Align.Right)
}

function drawPackRow(pack: number, slot: number, selected: boolean): void {
  firstShownPack = pack - slot
  const y = packRowY(pack)
  fill(2, y, PACK_ROW_WIDTH, PACK_ROW_HEIGHT, selected ? Colour.Slate : Colour.Night)
  if (pack >= packTotal) return
  if (selected) drawPackCursor(pack, y)
  const titleAt = packTitleAt(pack)
  drawLabel(PACK_LABELS, titleAt, 8, y + 4, Colour.White)
  drawSolvedCount(pack)
  drawLabel(PACK_LABELS, labelEnd(PACK_LABELS, titleAt), 8, y + 16, Colour.Grey)
}

/** Goes on counting, and shows the counts once they are whole. */
async function completeCounts(): Promise<void> {
  if (isCounted()) return
  await countMore()
  for (let slot = 0; slot < PACKS_PER_PAGE; slot++) drawSolvedCount(firstShownPack + slot)
}

/** Returns the chosen pack, or `BACK`. The cursor starts on `current`. */
export async function choosePack(title: string, current: number): Promise<number> {
  page(title, MENU_HINTS, art.PALETTE)
  return await pick(packTotal, PACKS_PER_PAGE, 1, current, drawPackRow, completeCounts)
}

/** Starts the page that lists a pack's levels, with `picture` on it. */
export function openPack(pack: number, picture: number): void {
  firstLevel = packStart(pack)
  levelCount = packStart(pack + 1) - firstLevel
  rowResults = []
  page("", picture)
  drawLabel(PACK_LABELS, packTitleAt(pack), 4, 3, Colour.Gold)
}

/** Draws a row's cursor, number, and tick or star, and fills in `rowResults`. Returns its level, or nothing past the pack's end. */
export async function startRow(
  item: number,
  slot: number,
  y: number,
  width: number,
  height: number,
  selected: boolean,
): Promise<Level> {
  fill(2, y - 2, width, height, selected ? Colour.Slate : Colour.Night)
  if (item >= levelCount) return undefined
  const level = readLevel(firstLevel + item)
  if (rowResults[slot]?.item !== item) {
    await lookUp(level)
    rowResults[slot] = { item, moves: bestMoves, pushes: bestPushes }
  }
  if (selected) rect(2, y - 2, 2, height, Colour.Gold)
  text(level.number, 28, y, selected ? Colour.White : Colour.Grey, Align.Right)
  const { moves, pushes } = rowResults[slot]
  if (isAtPar(level, pushes)) text(art.STAR, 31, y, Colour.Gold)
  else if (moves > 0) text(art.TICK, 31, y, art.LEAF)
  return level
}
