// The buzzer's one voice. An effect cuts into the tune, which keeps its time meanwhile and then goes on.
import { millis } from "@devicescript/core"
import { device } from "../../device/device"
import { DONE, newWorker, startJob } from "../../device/workers"
import { ART } from "../../generated/flash"
import {
  NOTE_BYTES,
  NOTE_DUTY_AT,
  NOTE_LENGTH_AT,
  NOTE_PERIOD_AT,
  NOTE_WAIT_AT,
  TONE_BYTES,
} from "../../generated/formats"
import { artOffset } from "./art"
import { settings } from "./settings"

/** In place of a note's offset in `ART`. */
const NONE = 0
/** The wait of the note that marks the end. */
const END = 0
/** Less than this of a note that an effect has cut into would be heard as a click. */
const SHORTEST_MS = 30
/** A buzzer is quieter the shorter its pulses are. How often each volume halves them: about 9 dB a step. */
const HALVINGS = hex`00 04 02 00`

const tone = Buffer.alloc(TONE_BYTES)
const singer = newWorker()

let effectAt = NONE
let effectVolume = 0

let isTunePlaying = false
let tuneStart = NONE
let tuneAt = NONE
/** When the note at `tuneAt` is due. */
let tuneDueMs = 0

function waitOf(at: number): number {
  return ART.getAt(at + NOTE_WAIT_AT, "u16")
}

/** Plays the note at `at`, less its first `lateMs`. Its call of the buzzer must stay the last thing that a job does. */
async function sing(at: number, volume: number, lateMs: number): Promise<void> {
  tone.blitAt(0, ART, at, TONE_BYTES)
  const lengthMs = tone.getAt(NOTE_LENGTH_AT, "u16") - lateMs
  const periodUs = tone.getAt(NOTE_PERIOD_AT, "u16")
  const isRest = periodUs === 0
  if (isRest || (lateMs > 0 && lengthMs < SHORTEST_MS)) return
  tone.setAt(NOTE_LENGTH_AT, "u16", lengthMs)
  // The service takes its duty for the time that the pin is low. Short high pulses also draw the least current.
  const pulseUs = tone.getAt(NOTE_DUTY_AT, "u16") >> HALVINGS[volume]
  tone.setAt(NOTE_DUTY_AT, "u16", periodUs - pulseUs)
  await device.tone(tone)
}

function advanceTune(): void {
  tuneDueMs += waitOf(tuneAt)
  tuneAt += NOTE_BYTES
  if (waitOf(tuneAt) === END) tuneAt = tuneStart
}

async function singTune(): Promise<number> {
  const now = millis()
  if (now < tuneDueMs) return tuneDueMs - now
  while (tuneDueMs + waitOf(tuneAt) <= now) advanceTune()
  const at = tuneAt
  const lateMs = now - tuneDueMs
  advanceTune()
  await sing(at, settings.musicVolume, lateMs)
  return tuneDueMs - now
}

async function singNext(): Promise<number> {
  if (effectAt !== NONE && waitOf(effectAt) === END) effectAt = NONE
  if (effectAt === NONE) return isTunePlaying ? await singTune() : DONE
  const at = effectAt
  const waitMs = waitOf(at)
  effectAt += NOTE_BYTES
  await sing(at, effectVolume, 0)
  return waitMs
}

/** Starts an effect in place of the one playing. At volume 0 nothing happens. */
export function playAt(volume: number, id: number): void {
  if (volume === 0 || !device.tone) return
  effectAt = artOffset(id)
  effectVolume = volume
  startJob(singer, singNext)
}

/** Plays a tune round and round. The one that was stopped last goes on from where it was. */
export function startTune(id?: number): void {
  if (id === undefined || isTunePlaying || settings.musicVolume === 0 || !device.tone) return
  if (artOffset(id) !== tuneStart) {
    tuneStart = artOffset(id)
    tuneAt = tuneStart
  }
  isTunePlaying = true
  tuneDueMs = millis()
  if (effectAt === NONE) startJob(singer, singNext)
}

export function stopTune(): void {
  isTunePlaying = false
}
