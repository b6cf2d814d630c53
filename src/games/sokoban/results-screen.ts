// The History screen, which lists each level's best moves and pushes beside its par.
import { Align, Colour, text } from "../../engine/canvas"
import { BACK, pick } from "../../engine/menu"
import * as art from "./game.art"
import { packOf } from "./level"
import {
  choosePack,
  FULL_ROW_WIDTH,
  levelCount,
  LEVELS_PER_PAGE,
  openPack,
  rowResults,
  startRow,
} from "./lists"

/** The right edge of each column. */
const MOVES_X = 80
const PUSHES_X = 124
const PAR_X = 154

function drawCount(count: number, x: number, y: number, colour: Colour): void {
  text(count > 0 ? count : art.NONE, x, y, colour, Align.Right)
}

async function drawRow(item: number, slot: number, selected: boolean): Promise<void> {
  const y = 29 + slot * 11
  const level = await startRow(item, slot, y, FULL_ROW_WIDTH, selected)
  if (!level) return
  const result = rowResults[slot]
  drawCount(result.moves, MOVES_X, y, Colour.White)
  drawCount(result.pushes, PUSHES_X, y, Colour.White)
  drawCount(level.par, PAR_X, y, Colour.Grey)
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
