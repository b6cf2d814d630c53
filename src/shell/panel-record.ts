// The owner's correction of the panel, from the self-test.
import { deviceIdentifier } from "@devicescript/core"
import { device } from "../device/device"
import { TUNING_BITS } from "../device/tuning"
import { field, rawBytes } from "../engine/fields"
import { loadRecord, saveRecord } from "../engine/records"

const KEY = "panel"
const VERSION = 1
const CHIP_ID_BYTES = 8

/** Saves move between boards, so the record counts only on the chip that wrote it. */
export async function loadTuning(): Promise<void> {
  const chipId = Buffer.alloc(CHIP_ID_BYTES)
  let tuning = 0
  const isFound = await loadRecord(KEY, VERSION, () => {
    rawBytes(chipId, CHIP_ID_BYTES)
    tuning = field(0, TUNING_BITS)
  })
  if (isFound && chipId.toString("hex") === deviceIdentifier("self")) device.panel.tuning = tuning
}

export async function saveTuning(): Promise<void> {
  const chipId = Buffer.from(deviceIdentifier("self"), "hex")
  await saveRecord(KEY, VERSION, () => {
    rawBytes(chipId, CHIP_ID_BYTES)
    field(device.panel.tuning, TUNING_BITS)
  })
}
