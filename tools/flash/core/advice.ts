// What the command line and the page both tell the user about a board that does not do as it is told.

const USUAL_WAY = "Hold BOOT while you tap RESET (or EN) or switch the power on, then let go."

/** `way` is the board's own, from its file. */
export function bootloaderAdvice(way: string = USUAL_WAY): string {
  return `Start its bootloader by hand, then try again: ${way}`
}

export const RESET_HINT = "If the board stays dark, press its reset button, or switch it off and on."
export const NOT_AS_WRITTEN =
  "The board does not hold what was written to it. Try another cable or USB socket."
