import { UserError } from "../../errors.ts"
import { u16 } from "./bitmap.ts"

const SEMITONES: Record<string, number> = { C: -9, D: -7, E: -5, F: -4, G: -2, A: 0, B: 2 }
/** The runtime lets one Jacdac command through in this time. */
const SHORTEST_NOTE_MS = 20

/** Notes such as `C#5:40` or `-:20` (a rest) as the buzzer's commands: period, duty and length, then an end. */
export function encodeSound(notes: string[]): Uint8Array {
  const bytes = notes.flatMap(note => {
    const [, letter, sharp, octave, length] = /^(?:([A-G])(#?)([2-8])|-):(\d{1,4})$/.exec(note) ?? []
    if (!length) throw new UserError(`"${note}" is not a note such as C#5:40, or a rest such as -:20`)
    if (+length < SHORTEST_NOTE_MS) throw new UserError(`"${note}" is shorter than ${SHORTEST_NOTE_MS} ms`)
    const hertz = 440 * 2 ** (+octave - 4 + (SEMITONES[letter] + sharp?.length) / 12)
    const periodUs = letter ? Math.round(1e6 / hertz) : 0
    return [...u16(periodUs), ...u16(periodUs >> 1), ...u16(+length)]
  })
  return Uint8Array.from([...bytes, 0, 0, 0, 0, 0, 0])
}
