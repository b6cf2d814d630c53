import { Handheld, type HandheldOptions } from "../virtual/handheld.ts"
import { blankStore, holdsProgram } from "../virtual/store.ts"
import { installProgram, writeRecords } from "../virtual/store-edit.ts"
import type { Firmware } from "../compile/build.ts"
import { warnOfMishap } from "../compile/warn-mishap.ts"

export type PowerOptions = Partial<
  Pick<
    HandheldOptions,
    | "flash"
    | "slowdown"
    | "seed"
    | "uptimeMs"
    | "silent"
    | "lenient"
    | "clipsWindows"
    | "wiring"
    | "batteryVolts"
    | "unplugged"
  >
> & {
  /** Saves to put into the store first. */
  records?: Iterable<[string, Uint8Array]>
}

/**
 * A virtual handheld with `firmware` installed into its flash, at the moment that power comes on.
 * A flash that already holds this firmware is booted exactly as it is, even if it is torn.
 */
export function powerOn(
  runtime: WebAssembly.Module,
  firmware: Firmware,
  { records, ...options }: PowerOptions = {},
): Handheld {
  const { board, config, image } = firmware
  const saved = records ? writeRecords(runtime, options.flash ?? blankStore(), records) : options.flash
  const flash = saved && holdsProgram(saved, image) ? saved : installProgram(runtime, image, saved)
  const handheld = new Handheld({ runtime, config, wiring: board.wiring, ...options, flash })
  handheld.onMishap = mishap => warnOfMishap(mishap, firmware.debug)
  return handheld
}
