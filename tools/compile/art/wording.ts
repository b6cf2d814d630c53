// An art file's words in the language of the build, and the widths that they must keep to.
import { UserError } from "../../terminal/errors.ts"
import { printableLine } from "../../terminal/printable.ts"
import { fail, PlacedError, whole } from "./outline.ts"

/** A text as a translator meets it. */
export interface Message {
  /** The name of its entry in the art file. */
  entry: string
  original: string
  /** In pixels. */
  room: number
  /** The widest value of each placeholder. */
  samples: string[]
}

export interface Translation {
  words: string
  /** Its file and line. */
  place: string
}

export type Translate = (message: Message) => Translation | undefined

export interface Wording extends Partial<Translation> {
  words: string
  message: Message
}

/** The widths of the places where the engine and the shell show a string. */
const BOXES: Record<string, number> = { launcher: 50, menu: 82, heading: 96, result: 112, line: 152 }

/** The box of a translated string that states none. */
export const usualRoom = (entry: string): number =>
  ({ TITLE: BOXES.launcher, MODES: BOXES.menu })[entry] ?? BOXES.line

export const PLACEHOLDER = /\{([1-9])\}/g

/** Takes `word` out of `words`, and says whether it was there. */
export function takeFlag(words: string[], word: string): boolean {
  return words.includes(word) && words.splice(words.indexOf(word), 1).length > 0
}

/** Takes `within WIDTH` out of `words`. */
export function takeBox(words: string[]): number | undefined {
  if (!words.includes("within")) return undefined
  const [, box = ""] = words.splice(words.indexOf("within"), 2)
  if (Object.hasOwn(BOXES, box)) return BOXES[box]
  if (/^\d+$/.test(box)) return whole(box)
  return fail(`after within, expected a width in pixels or ${Object.keys(BOXES).join(", ")}, not ${box}`)
}

/** Names the translation's line if there is one, and otherwise the art file's. */
export function refuse({ place, words }: Wording, problem: string): never {
  const message = printableLine(`"${words}" ${problem}`)
  if (place) throw new PlacedError(`${place}: ${message}`)
  return fail(message)
}

function checkPlaceholders(wording: Wording): void {
  const listOf = (text: string): string => [...new Set(text.match(PLACEHOLDER))].sort().join(" ")
  const wanted = listOf(wording.message.original)
  if (listOf(wording.words) !== wanted)
    refuse(wording, `must have the original's placeholders: ${wanted || "none"}`)
  if (wanted && wording.words.replace(PLACEHOLDER, "").includes("{"))
    refuse(wording, `has a "{" that opens no placeholder`)
}

/** Figures and symbols are the same in every language. */
export function wordingOf(message: Message, translate?: Translate): Wording {
  const hasWords = /\p{L}|\{[1-9]\}/u.test(message.original)
  const translation = hasWords ? translate?.(message) : undefined
  const wording = { message, words: message.original, ...translation }
  if (!translation) return wording
  if (wording.words.includes("\n")) refuse(wording, "must be one line")
  checkPlaceholders(wording)
  return wording
}

/** Runs `set`, and blames the translation for a character that the font lacks. */
export function blaming<T>({ place }: Wording, set: () => T): T {
  try {
    return set()
  } catch (error) {
    throw place && error instanceof UserError ? new PlacedError(`${place}: ${error.message}`) : error
  }
}

export function checkWidth(wording: Wording, width: number): void {
  const { room, samples } = wording.message
  const filled = samples.length ? ` with ${samples.map(sample => `"${sample}"`).join(" and ")}` : ""
  if (width > room) refuse(wording, `is ${width} pixels wide${filled}, and its box has ${room}`)
}
