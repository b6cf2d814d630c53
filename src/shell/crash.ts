// What the player sees when a game throws.
import { Align, Colour, text } from "../engine/canvas"
import { WIDTH } from "../engine/changes"
import { logScreen, Screen } from "../engine/core/log"
import { stopTune } from "../engine/core/voice"
import { LOSE_SOUND } from "../engine/engine.art"
import { dismiss, page } from "../engine/menu"
import { play } from "../engine/sound"
import { CRASH_PAGE, SHELL_PALETTE } from "./shell.art"

const LINE_LENGTH = 28
const SPACE = 32

/** Logs what was thrown, and gives its message. */
function report(error: unknown): string {
  if (error instanceof Error) {
    error.print()
    return "" + error.message
  }
  console.error("thrown: " + error)
  return "" + error
}

/** At a space, unless that would leave the line less than half full. */
function endOfFirstLine(message: string): number {
  let end = LINE_LENGTH
  while (end > LINE_LENGTH / 2 && message.charCodeAt(end) > SPACE) end--
  return end
}

/** Nothing is saved, since the game's state may be anything now. */
export async function showCrash(title: string, error: unknown): Promise<void> {
  logScreen(Screen.Crash)
  const message = report(error)
  const end = endOfFirstLine(message)
  page(title, CRASH_PAGE, SHELL_PALETTE)
  text(message.slice(0, end), WIDTH / 2, 78, Colour.Grey, Align.Centre)
  text(message.slice(end, end + LINE_LENGTH), WIDTH / 2, 88, Colour.Grey, Align.Centre)
  stopTune()
  play(LOSE_SOUND)
  await dismiss()
}
