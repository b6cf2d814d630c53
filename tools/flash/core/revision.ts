// Whether a runtime can start on a chip's revision.
import { CHIPS } from "../../virtual/chips.ts"
import type { Chip } from "../../virtual/board.ts"
import { viewOf } from "../../content/sections.ts"
import { APP_AT, RUNTIME_AT } from "./layout.ts"
import { t } from "../../terminal/words.ts"

/** Revisions are counted as ESP-IDF counts them: v1.2 is 102. */
interface Limits {
  least: number
  most: number
}

/** Offsets in the header of an image. */
const HEADER = { oldLeast: 14, least: 15, most: 17 }
const NO_LIMIT = 0xffff

const revisionName = (revision: number): string => `v${Math.floor(revision / 100)}.${revision % 100}`

function imageLimits(image: Uint8Array, chip: Chip): Limits {
  const view = viewOf(image)
  // Older images have one byte for a lower limit alone: the minor number on a C3, and elsewhere the major.
  const oldLeast = image[HEADER.oldLeast] * (chip === "esp32c3" ? 1 : 100)
  const least = view.getUint16(HEADER.least, true)
  const most = view.getUint16(HEADER.most, true) || NO_LIMIT
  return { least: most === NO_LIMIT ? least || oldLeast : least, most }
}

/** Why a checked `runtime` cannot start on this revision of `chip` and what would, or undefined if it can. */
export function revisionFault(runtime: Uint8Array, chip: Chip, revision: number): string | undefined {
  const bootloader = imageLimits(runtime, chip)
  const app = imageLimits(runtime.subarray(APP_AT - RUNTIME_AT[chip]), chip)
  const least = Math.max(bootloader.least, app.least)
  const most = Math.min(bootloader.most, app.most)
  const found = { chip: CHIPS[chip].name, revision: revisionName(revision) }
  if (revision < least)
    return t(
      "This {chip} is revision {revision}, and the runtime starts only on {limit} or later. " +
        "It needs a runtime built with a lower minimum revision.",
      { ...found, limit: revisionName(least) },
    )
  if (revision > most)
    return t(
      "This {chip} is revision {revision}, and the runtime starts only on {limit} or earlier. " +
        "It needs a runtime built with a newer ESP-IDF.",
      { ...found, limit: revisionName(most) },
    )
}
