import { Buzzer } from "@devicescript/core"
import { listen } from "./roles"

const PLAY_TONE = 0x80

/** Sounds are built as the command's own bytes, so a note is sent as it is. */
export function toneOf(buzzer: Buzzer): (note: Buffer) => Promise<void> {
  listen(buzzer)
  return async note => await buzzer.sendCommand(PLAY_TONE, note)
}
