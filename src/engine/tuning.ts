// How a display module differs from the plain one, and the owner's correction of it.
import { deviceIdentifier } from "@devicescript/core"
import { device } from "./device"
import { field, rawBytes } from "./fields"
import { loadRecord, saveRecord } from "./records"

/** They add up: `Tuning.Bgr + 2 * Tuning.OffsetY`. */
export enum Tuning {
  None = 0,
  /** Red and blue change places. */
  Bgr = 1,
  Inverted = 2,
  /** Half a turn. */
  Turned = 4,
  /** The picture moves one pixel right, up to three times. */
  OffsetX = 8,
  /** The picture moves one pixel down, up to three times. */
  OffsetY = 32,
}

const KEY = "panel"
const CHIP_ID_BYTES = 8

/** Takes up what the self-test kept. Saves move between boards, so the record counts only on its own chip. */
export async function loadTuning(): Promise<void> {
  const chip = Buffer.alloc(CHIP_ID_BYTES)
  let tuning = 0
  const found = await loadRecord(KEY, 1, () => {
    rawBytes(chip, CHIP_ID_BYTES)
    tuning = field(0, 7)
  })
  if (found && chip.toString("hex") === deviceIdentifier("self")) device.panel.tuning = tuning
}

export async function saveTuning(): Promise<void> {
  await saveRecord(KEY, 1, () => {
    rawBytes(Buffer.from(deviceIdentifier("self"), "hex"), CHIP_ID_BYTES)
    field(device.panel.tuning, 7)
  })
}
