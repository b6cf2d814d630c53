// The choice of the level at which Arcade starts, and the record of how far the player has come.
import { Align, Colour, paint, text } from "../../engine/canvas"
import { field } from "../../engine/fields"
import { fillIn } from "../../engine/format"
import { BACK, pick } from "../../engine/menu"
import { deleteRecord, loadRecord, saveRecord } from "../../engine/records"
import { COURT_WIDTH } from "./court"
import * as art from "./game.art"
import { Mode } from "./modes"
import { FIRST_ARCADE_LEVEL, level, setFirstLevel, startLevel } from "./rules"
import { drawScenery } from "./scenery"
import { FIRST_OWN_WALL, WALL_COUNT } from "./wall"

const KEY = "breakout.far"
const VERSION = 1
const LABEL_Y = 80

/** The furthest level reached among those that ship. A user's own walls are always open. */
let reached = FIRST_ARCADE_LEVEL

function sync(): void {
  reached = field(reached, 7)
}

export async function loadReached(): Promise<void> {
  const exists = await loadRecord(KEY, VERSION, sync)
  if (!exists) reached = FIRST_ARCADE_LEVEL
}

export async function saveReached(): Promise<void> {
  await saveRecord(KEY, VERSION, sync)
}

export async function eraseReached(): Promise<void> {
  await deleteRecord(KEY)
}

export function reachLevel(): void {
  if (level > reached && level < FIRST_OWN_WALL) reached = level
}

/** Shows each open wall in turn. The result is false if the player backs out. */
export async function chooseLevel(newMode: Mode): Promise<boolean> {
  const shippedCount = Math.min(reached, FIRST_OWN_WALL - 1)
  const count = shippedCount + WALL_COUNT - FIRST_OWN_WALL
  setFirstLevel(FIRST_ARCADE_LEVEL)
  if (newMode === Mode.Classic || count === 1) return true
  const chosen = await pick(count, 1, 1, 0, index => {
    startLevel(index < shippedCount ? FIRST_ARCADE_LEVEL + index : FIRST_OWN_WALL + index - shippedCount)
    drawScenery()
    paint(art.LEVEL_MENU)
    text(fillIn(art.LEVEL, level), COURT_WIDTH / 2, LABEL_Y, Colour.White, Align.Centre)
  })
  setFirstLevel(level)
  // A save from before this record existed may be all that tells of it, and is about to be replaced.
  await saveReached()
  return chosen !== BACK
}
