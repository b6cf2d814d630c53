import { STEPS_PER_SECOND } from "../generated/formats"

const STEPS_PER_MINUTE = 60 * STEPS_PER_SECOND
const HUNDREDTHS_PER_STEP = 100 / STEPS_PER_SECOND

/** The lines of a text. */
export function lines(items: string): string[] {
  const found: string[] = []
  const ended = items + "\n"
  let start = 0
  while (start < ended.length) {
    const end = ended.indexOf("\n", start)
    found.push(ended.slice(start, end))
    start = end + 1
  }
  return found
}

const CODE_OF_ONE = 49
const PLACEHOLDER_LENGTH = 3

/** A string of an art file with values in place of its `{1}`, `{2}` and so on, which each language orders in its own way. */
export function fillIn(sentence: string, ...values: (string | number)[]): string {
  let filled = ""
  for (let at = sentence.indexOf("{"); at >= 0; at = sentence.indexOf("{")) {
    filled += sentence.slice(0, at) + values[sentence.charCodeAt(at + 1) - CODE_OF_ONE]
    sentence = sentence.slice(at + PLACEHOLDER_LENGTH)
  }
  return filled + sentence
}

function twoDigits(value: number): string {
  return value < 10 ? "0" + value : "" + value
}

/** Steps as minutes and seconds, with hundredths if `fine`. */
export function timeText(steps: number, fine?: boolean): string {
  const minutes = Math.idiv(steps, STEPS_PER_MINUTE)
  const seconds = Math.idiv(steps % STEPS_PER_MINUTE, STEPS_PER_SECOND)
  const time = minutes + ":" + twoDigits(seconds)
  if (!fine) return time
  return time + "." + twoDigits((steps % STEPS_PER_SECOND) * HUNDREDTHS_PER_STEP)
}
