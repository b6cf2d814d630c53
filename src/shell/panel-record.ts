// The owner's corrections of the panel, from the self-test.
import { deviceIdentifier } from "@devicescript/core"
import { device } from "../device/device"
import { ScrollWay } from "../device/scroller"
import { TUNING_BITS } from "../device/tuning"
import { field, flag, rawBytes } from "../engine/fields"
import { loadRecord, saveRecord } from "../engine/records"

const KEY = "panel"
/** No game may have the id "panel", so none has this key. */
const SCROLLING_KEY = "panel.scroll"
const WAY_BITS = 2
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

/** A record of its own, so that a build with no game that scrolls neither reads nor loses it. */
export async function loadScrolling(): Promise<void> {
  const { scroller } = device
  const chipId = Buffer.alloc(CHIP_ID_BYTES)
  let way = ScrollWay.Normal
  let hasSpareLines = false
  const isFound = await loadRecord(SCROLLING_KEY, VERSION, () => {
    rawBytes(chipId, CHIP_ID_BYTES)
    way = field(0, WAY_BITS, ScrollWay.Off)
    hasSpareLines = flag(false)
  })
  if (!scroller || !isFound || chipId.toString("hex") !== deviceIdentifier("self")) return
  scroller.way = way
  scroller.hasSpareLines = hasSpareLines
}

export async function saveScrolling(): Promise<void> {
  const chipId = Buffer.from(deviceIdentifier("self"), "hex")
  await saveRecord(SCROLLING_KEY, VERSION, () => {
    rawBytes(chipId, CHIP_ID_BYTES)
    field(device.scroller.way, WAY_BITS)
    flag(device.scroller.hasSpareLines)
  })
}
