// The History screen, which lists each level's name, and its best moves and pushes beside its par.
import { Align, Colour, text } from "../../engine/canvas"
import { fillIn } from "../../engine/format"
import { BACK, pick } from "../../engine/menu"
import * as art from "./game.art"
import { drawLabel } from "./label"
import { hasTitle, packOf } from "./level"
import { choosePack, levelCount, openPack, rowResults, startRow } from "./lists"

const LEVELS_PER_PAGE = 4
const ROW_WIDTH = 156
const ROW_HEIGHT = 21
const NAME_X = 40
/** The right edge of each column. */
const MOVES_X = 80
const PUSHES_X = 124
const PAR_X = 154

function drawCount(count: number, x: number, y: number, colour: Colour): void {
  text(count > 0 ? count : art.NONE, x, y, colour, Align.Right)
}

async function drawRow(item: number, slot: number, selected: boolean): Promise<void> {
  const y = 27 + slot * ROW_HEIGHT
  const level = await startRow(item, slot, y, ROW_WIDTH, ROW_HEIGHT, selected)
  if (!level) return
  if (hasTitle(level)) drawLabel(level.bytes, level.titleAt, NAME_X, y, Colour.White)
  else text(fillIn(art.LEVEL, level.number), NAME_X, y, Colour.Grey)
  const result = rowResults[slot]
  const countsY = y + 10
  drawCount(result.moves, MOVES_X, countsY, Colour.White)
  drawCount(result.pushes, PUSHES_X, countsY, Colour.White)
  drawCount(level.par, PAR_X, countsY, Colour.Grey)
}

/** The cursor starts on the pack of level `current`. */
export async function showResults(current: number): Promise<void> {
  let pack = packOf(current)
  for (;;) {
    pack = await choosePack(art.HISTORY_TITLE, pack)
    if (pack === BACK) return
    openPack(pack, art.HISTORY_PAGE)
    await pick(levelCount, LEVELS_PER_PAGE, 1, 0, drawRow)
  }
}
