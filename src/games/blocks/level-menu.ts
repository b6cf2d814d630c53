// The page on which a Marathon's first level is chosen.
import { Align, Colour, fill, text } from "../../engine/canvas"
import { MENU_HINTS } from "../../engine/engine.art"
import { BACK, page, pick } from "../../engine/menu"
import * as art from "./game.art"
import { FASTEST_LEVEL } from "./scoring"

const COLUMNS = 5
const LEFT = 11
const TOP = 27
const BOX_WIDTH = 25
const BOX_HEIGHT = 21
const GAP = 3

/** The level that a new game or a restart begins at. */
export let chosenLevel = 1

export function setChosenLevel(level: number): void {
  chosenLevel = level
}

function drawLevel(index: number, _slot: number, selected: boolean): void {
  const x = LEFT + (index % COLUMNS) * (BOX_WIDTH + GAP)
  const y = TOP + Math.idiv(index, COLUMNS) * (BOX_HEIGHT + GAP)
  fill(x, y, BOX_WIDTH, BOX_HEIGHT, selected ? Colour.Gold : Colour.Slate)
  text(index + 1, x + 12, y + 7, selected ? Colour.Night : Colour.White, Align.Centre)
}

/** The result is false if the player backs out. */
export async function chooseLevel(): Promise<boolean> {
  page(art.LEVEL_TITLE, MENU_HINTS)
  const index = await pick(FASTEST_LEVEL, FASTEST_LEVEL, COLUMNS, chosenLevel - 1, drawLevel)
  if (index === BACK) return false
  chosenLevel = index + 1
  return true
}
