// The page of options behind the pause menu, and their record.
import { HINT_BAR } from "../../engine/engine.art"
import { fillIn } from "../../engine/format"
import { STEPS_PER_SECOND } from "../../engine/loop"
import { BACK, choose, page } from "../../engine/menu"
import { deleteRecord, loadRecord, saveRecord } from "../../engine/records"
import * as art from "./game.art"
import {
  changeOption,
  delaySteps,
  repeatSteps,
  resetOptions,
  showsGhost,
  syncOptions,
  upDrops,
} from "./options"

const KEY = "blocks.set"
const VERSION = 1
const STEP_MS = 1000 / STEPS_PER_SECOND

export async function loadOptions(): Promise<void> {
  const exists = await loadRecord(KEY, VERSION, syncOptions)
  if (!exists) resetOptions()
}

export async function eraseOptions(): Promise<void> {
  await deleteRecord(KEY)
}

export async function optionsMenu(): Promise<void> {
  page(art.OPTIONS, HINT_BAR)
  let cursor = 0
  for (;;) {
    const timing = fillIn(art.TIMING, delaySteps * STEP_MS, repeatSteps * STEP_MS)
    const ghost = showsGhost ? art.GHOST_ON : art.GHOST_OFF
    const up = upDrops ? art.UP_DROPS : art.UP_TURNS
    cursor = await choose("", `${timing}\n${ghost}\n${up}`, cursor)
    if (cursor === BACK) return
    changeOption(cursor)
    await saveRecord(KEY, VERSION, syncOptions)
  }
}
