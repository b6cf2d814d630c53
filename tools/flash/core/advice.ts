// What the command line and the page both tell the user about a board that does not do as it is told.
import { mark, t } from "../../terminal/words.ts"

const USUAL_WAY = mark("Hold BOOT while you tap RESET (or EN) or switch the power on, then let go.")

/** `way` is the board's own, from its file. */
export function bootloaderAdvice(way: string = USUAL_WAY): string {
  return t("Start its bootloader by hand, then try again: {way}", { way: t(way) })
}

export const RESET_HINT = mark("If the board stays dark, press its reset button, or switch it off and on.")
export const NOT_AS_WRITTEN = mark(
  "The board does not hold what was written to it. Try another cable or USB socket.",
)
