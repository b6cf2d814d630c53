import { Handheld, type HandheldOptions } from "../virtual/handheld.ts"
import { installProgram } from "../virtual/vm.ts"
import type { Firmware } from "./build.ts"

export type PowerOptions = Partial<
  Pick<HandheldOptions, "flash" | "seed" | "uptimeMs" | "silent" | "lenient" | "clipsWindows" | "wiring">
>

/** A virtual handheld with `firmware` installed into its flash, at the moment that power comes on. */
export function powerOn(
  runtime: WebAssembly.Module,
  firmware: Firmware,
  options: PowerOptions = {},
): Handheld {
  const { board, config, image } = firmware
  const flash = installProgram(runtime, image, options.flash)
  return new Handheld({ runtime, config, wiring: board.wiring, ...options, flash })
}
