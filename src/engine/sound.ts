import { ART } from "../generated/flash"
import { NOTE_BYTES, NOTE_LENGTH_AT, NOTE_PERIOD_AT } from "../generated/formats"
import { artOffset } from "./core/art"
import { device } from "../device/device"
import { settings } from "./core/settings"
import { DONE, newWorker, startJob } from "../device/workers"

/** A note is the buzzer's own command: period, duty and length. A rest has no period, and the end no length. */
const note = Buffer.alloc(NOTE_BYTES)
const voice = newWorker()
let nextNoteAt = 0

async function singNote(): Promise<number> {
  note.blitAt(0, ART, nextNoteAt, NOTE_BYTES)
  nextNoteAt += NOTE_BYTES
  const lengthMs = note.getAt(NOTE_LENGTH_AT, "u16")
  if (lengthMs === 0) return DONE
  const isRest = note.getAt(NOTE_PERIOD_AT, "u16") === 0
  if (!isRest) await device.tone(note)
  return lengthMs
}

/** `play`, even if the player has turned sound off. @internal */
export function sound(id: number): void {
  if (!device.tone) return
  nextNoteAt = artOffset(id)
  startJob(voice, singNote)
}

/** Starts a sound from an art file in place of the one playing, and returns at once. */
export function play(id: number): void {
  if (settings.hasSound) sound(id)
}
