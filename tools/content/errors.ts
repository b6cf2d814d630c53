// What a user is told about content: whole sentences with named places, so that they can be translated.
import { UserError } from "../terminal/errors.ts"
import { t } from "../terminal/words.ts"

export interface Sentence {
  /** Such as "A wall has {most} rows at most." */
  text: string
  values?: Record<string, string | number>
  /** The line of the user's file that it is about. */
  line?: number
}

export function spell({ text, values = {} }: Sentence): string {
  return t(text, values)
}

/** The sentence as the terminal shows it, after the file and line that it is about. */
export function spellAt(file: string, sentence: Sentence): string {
  return `${file}${sentence.line ? `:${sentence.line}` : ""}: ${spell(sentence)}`
}

/** A file that cannot be packed, or a list of items that a game cannot take. */
export class ContentError extends UserError {
  readonly sentence: Sentence

  constructor(sentence: Sentence, file?: string) {
    super(file ? spellAt(file, sentence) : spell(sentence))
    this.sentence = sentence
  }
}

export class NoRoomError extends ContentError {
  readonly bytesOver: number

  constructor(bytesOver: number) {
    super({ text: "This is {bytesOver} bytes more than the handheld holds.", values: { bytesOver } })
    this.bytesOver = bytesOver
  }
}
