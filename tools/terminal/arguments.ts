// Parsers of command-line values, for the shared commands and the games' own.
import { InvalidArgumentError } from "commander"

export function wholeNumber(least: number, most: number): (text: string) => number {
  return text => {
    if (!/^\d+$/.test(text) || +text < least || +text > most)
      throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`)
    return +text
  }
}
