import { UserError } from "../../errors.ts"
import { NOTE_BYTES, NOTE_DUTY_AT, NOTE_LENGTH_AT, NOTE_PERIOD_AT } from "../../formats.ts"

const SEMITONES: Record<string, number> = { C: -9, D: -7, E: -5, F: -4, G: -2, A: 0, B: 2 }
/** The runtime lets one Jacdac command through in this time. */
const SHORTEST_NOTE_MS = 20

/** Notes such as `C#5:40` or `-:20` (a rest) as the buzzer's commands: period, duty and length, then an end. */
export function encodeSound(notes: string[]): Uint8Array {
  const commands = notes.map(note => {
    const [, letter, sharp, octave, length] = /^(?:([A-G])(#?)([2-8])|-):(\d{1,4})$/.exec(note) ?? []
    if (!length) throw new UserError(`"${note}" is not a note such as C#5:40, or a rest such as -:20`)
    if (+length < SHORTEST_NOTE_MS) throw new UserError(`"${note}" is shorter than ${SHORTEST_NOTE_MS} ms`)
    const hertz = 440 * 2 ** (+octave - 4 + (SEMITONES[letter] + sharp?.length) / 12)
    const periodUs = letter ? Math.round(1e6 / hertz) : 0
    const command = Buffer.alloc(NOTE_BYTES)
    command.writeUInt16LE(periodUs, NOTE_PERIOD_AT)
    command.writeUInt16LE(periodUs >> 1, NOTE_DUTY_AT)
    command.writeUInt16LE(Number(length), NOTE_LENGTH_AT)
    return command
  })
  return Uint8Array.from(Buffer.concat([...commands, Buffer.alloc(NOTE_BYTES)]))
}
