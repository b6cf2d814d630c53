// Sounds and tunes, as the notes of tools/formats.ts.
import { UserError } from "../../terminal/errors.ts"
import { NOTE_BYTES, NOTE_DUTY_AT, NOTE_LENGTH_AT, NOTE_PERIOD_AT, NOTE_WAIT_AT } from "../../formats.ts"

const SEMITONES: Record<string, number> = { C: -9, D: -7, E: -5, F: -4, G: -2, A: 0, B: 2 }
const ACCIDENTALS: Record<string, number> = { "": 0, "#": 1, b: -1 }
const NOTE = /^(?:([A-G])([#b]?)([2-8])|-)(?::(\d{1,4}))?$/
/** The runtime lets one Jacdac command through in this time. */
const SHORTEST_NOTE_MS = 20
/** That leaves room between a tune's notes for effects and for the store. */
const SHORTEST_BEAT_MS = 60
const LONGEST_WAIT_MS = 0xffff
/** A tune's note ends this much early, so that two of one pitch are heard as two. */
const BREATH_MS = 25

interface Note {
  /** 0 for a rest. */
  periodUs: number
  lengthMs: number
  /** From its start to that of the next. */
  waitMs: number
}

function parseNote(word: string): { periodUs: number; length?: number } | undefined {
  const [whole, letter, accidental, octave, length] = NOTE.exec(word) ?? []
  if (!whole) return undefined
  const hertz = 440 * 2 ** (+octave - 4 + (SEMITONES[letter] + ACCIDENTALS[accidental]) / 12)
  return { periodUs: letter ? Math.round(1e6 / hertz) : 0, length: length ? +length : undefined }
}

/** A rest only lengthens the wait of the note before it, so the firmware need not wake for it. */
function encode(notes: Note[]): Uint8Array {
  const joined: Note[] = []
  for (const note of notes) {
    const last = joined.at(-1)
    if (last && !note.periodUs && last.waitMs + note.waitMs <= LONGEST_WAIT_MS) last.waitMs += note.waitMs
    else joined.push({ ...note })
  }
  // A last note of zeros marks the end.
  const bytes = Buffer.alloc((joined.length + 1) * NOTE_BYTES)
  joined.forEach(({ periodUs, lengthMs, waitMs }, i) => {
    bytes.writeUInt16LE(periodUs, i * NOTE_BYTES + NOTE_PERIOD_AT)
    bytes.writeUInt16LE(periodUs >> 1, i * NOTE_BYTES + NOTE_DUTY_AT)
    bytes.writeUInt16LE(lengthMs, i * NOTE_BYTES + NOTE_LENGTH_AT)
    bytes.writeUInt16LE(waitMs, i * NOTE_BYTES + NOTE_WAIT_AT)
  })
  return Uint8Array.from(bytes)
}

/** Notes such as `C#5:40`, and rests such as `-:20`, with their lengths in ms. */
export function encodeSound(words: string[]): Uint8Array {
  return encode(
    words.map(word => {
      const { periodUs = 0, length } = parseNote(word) ?? {}
      if (length === undefined)
        throw new UserError(`"${word}" is not a note such as C#5:40, or a rest such as -:20`)
      if (length < SHORTEST_NOTE_MS) throw new UserError(`"${word}" is shorter than ${SHORTEST_NOTE_MS} ms`)
      return { periodUs, lengthMs: length, waitMs: length }
    }),
  )
}

/** The ms of a beat, then notes and rests with their lengths in beats, 1 if none is given. `|` is for the reader. */
export function encodeTune([beat = "", ...words]: string[]): Uint8Array {
  if (!/^\d{1,4}$/.test(beat) || +beat < SHORTEST_BEAT_MS)
    throw new UserError(`a tune starts with the ms of one beat, ${SHORTEST_BEAT_MS} at least, not "${beat}"`)
  const notes = words
    .filter(word => word !== "|")
    .map(word => {
      const note = parseNote(word)
      const waitMs = (note?.length ?? 1) * +beat
      if (!note || !waitMs)
        throw new UserError(`"${word}" is not a note such as C#5 or Eb5:2, or a rest such as -:2`)
      if (waitMs > LONGEST_WAIT_MS) throw new UserError(`"${word}" lasts longer than a minute`)
      return { periodUs: note.periodUs, lengthMs: waitMs - BREATH_MS, waitMs }
    })
  if (!notes.length) throw new UserError("this tune has no notes")
  return encode(notes)
}
