import { delay, Fiber } from "@devicescript/core"
import { ART } from "../generated/flash"
import { artOffset } from "./art"
import { device } from "./device"
import { settings } from "./settings"

const NOTE_BYTES = 6
const note = Buffer.alloc(NOTE_BYTES)
/** The only fiber that talks to the buzzer, so that one that never answers holds up nothing and leaks nothing. */
let voice: Fiber

async function sing(at: number): Promise<void> {
  for (; ART.getAt(at + 4, "u16"); at += NOTE_BYTES) {
    note.blitAt(0, ART, at, NOTE_BYTES)
    if (note.getAt(0, "u16")) await device.tone(note)
    await delay(note.getAt(4, "u16"))
  }
  voice = undefined
}

/** `play`, even if the player has turned sound off. */
export function sound(id: number): void {
  if (device.tone) {
    voice?.terminate()
    voice = sing.start(artOffset(id))
  }
}

/** Starts a sound from an art file in place of the one playing, and returns at once. */
export function play(id: number): void {
  if (settings.sound) sound(id)
}
