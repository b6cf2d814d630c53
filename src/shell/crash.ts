// What the player sees when a game throws.
import { Align, Colour, text } from "../engine/canvas"
import { dismiss, page } from "../engine/menu"
import { play } from "../engine/sound"
import { LOSE_SOUND } from "../engine/engine.art"
import { CRASH_PAGE, SHELL_PALETTE } from "./shell.art"

const LINE_LENGTH = 28
const SPACE = 32

/** Nothing is saved, since the game's state may be anything now. */
export async function showCrash(title: string, error: unknown): Promise<void> {
  let message = error
  if (error instanceof Error) {
    error.print()
    message = error.message
  } else console.error("thrown: " + error)
  const plain = "" + message
  page(title, CRASH_PAGE, SHELL_PALETTE)
  let end = LINE_LENGTH
  while (end > LINE_LENGTH / 2 && plain.charCodeAt(end) > SPACE) end--
  text(plain.slice(0, end), 80, 78, Colour.Grey, Align.Centre)
  text(plain.slice(end, end + LINE_LENGTH), 80, 88, Colour.Grey, Align.Centre)
  play(LOSE_SOUND)
  await dismiss()
}
