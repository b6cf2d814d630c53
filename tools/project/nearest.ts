import { closest } from "fastest-levenshtein"

/** No name is longer, and the search slows with the length. */
const LONGEST_NAME = 40

/** A user's word as a message quotes it. */
export const quoted = (word: unknown): string =>
  JSON.stringify(typeof word === "string" ? word.slice(0, LONGEST_NAME) : word).slice(0, 2 * LONGEST_NAME)

/** The sentence that offers the one of `names` most like a wrong one. */
export function didYouMean(wrong: unknown, names: unknown[]): string {
  const folded = (name: unknown): string => String(name).slice(0, LONGEST_NAME).toLowerCase()
  const candidates = names.map(folded)
  return `Did you mean ${quoted(names[candidates.indexOf(closest(folded(wrong), candidates))])}?`
}
