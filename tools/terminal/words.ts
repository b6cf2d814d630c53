// Messages that the page shows too. The page gives a language's words, and the command line never does.

/** A language's tag, and its translations by their English. */
export interface Speech {
  language: string
  words: Map<string, string>
}

export type Values = Record<string, string | number>

let speech: Speech = { language: "en", words: new Map() }

export const currentSpeech = (): Speech => speech

export function speak(next: Speech): void {
  speech = next
}

/** A whole sentence, translated, with each {name} filled in. */
export function t(english: string, values: Values = {}): string {
  const text = speech.words.get(english) ?? english
  return text.replace(
    /\{(\w+)\}/g,
    (place, name: string) => values[name]?.toLocaleString(speech.language) ?? place,
  )
}

/** Offers translators a text, or a table of them, that goes through `t` later. */
export const mark = <T>(english: T): T => english

export const wordList = (items: string[]): string => new Intl.ListFormat(speech.language).format(items)
