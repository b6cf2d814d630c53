// Users' text on its way to a terminal, which would obey the control characters in it.

/** Control characters, line separators, and the marks that reorder the text after them. */
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu

const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`

/** Text as one line, with each control character spelled as in JSON. */
export function printableLine(text: string): string {
  return text.replace(UNPRINTABLE, escaped)
}

/** The same for a message, which keeps its line breaks and tabs. */
export function printable(text: string): string {
  return text.replaceAll("\r\n", "\n").replace(/[^\n\t]+/g, printableLine)
}
