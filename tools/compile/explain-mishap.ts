// What a mishap means for the line of a game that led to it, and what to write instead.
import { MishapKind, type Mishap } from "../virtual/mishap.ts"
import { callsAt, isInGame, type DebugInfo, type Place } from "./debug-info.ts"

function remainderAdvice(value?: number): string {
  return `% got ${value}, but it works on 32-bit whole numbers only. For a % b, write a - b * Math.floor(a / b).`
}

function missingAdvice(value?: number): string {
  const cause = value === undefined ? "undefined" : "NaN, as arithmetic on undefined gives,"
  return `${cause} was used as a number, and counts as 0. Give each argument a value: look for an index past an array's end, or a variable that is not yet set.`
}

const ADVICE: Record<MishapKind, (value?: number) => string> = {
  [MishapKind.Condition]: value =>
    `a condition got ${value}, which counts as false, as all but 32-bit whole numbers do. Compare it: x !== 0.`,
  [MishapKind.Dividend]: remainderAdvice,
  [MishapKind.Divisor]: remainderAdvice,
  [MishapKind.Operand]: missingAdvice,
  [MishapKind.DrawingArgument]: missingAdvice,
  [MishapKind.ColourImage]: () =>
    "this call draws only 2 rows in 8 of a 16-colour image. Use paint, or useImage and copyImage, from engine/canvas.",
  [MishapKind.ArrayGap]: () =>
    "this write past the end of an array brings back values that were removed from it. Use push, or make a new array.",
}

/** Whether the code got the answer that it was written for. */
function isHarmless({ kind, value }: Mishap, innermost: Place, { sources }: DebugInfo): boolean {
  // A field that is undefined is saved as 0 by design.
  if (kind === MishapKind.Operand) return !/^src\/engine\/(?!fields\.ts)/.test(innermost.path)
  const isSmallDividend = kind === MishapKind.Dividend && value! > 0 && value! < 2 ** 31
  const source = sources.find(({ path }) => path.replaceAll("\\", "/") === innermost.path)
  return isSmallDividend && !!source?.roundedRemainders?.includes(innermost.line)
}

/** Gives nothing for a mishap that does no harm, or that no game has a part in. */
export function explainMishap(mishap: Mishap, debug: DebugInfo): { place: string; text: string } | undefined {
  const calls = callsAt(debug, mishap.stack)
  const at = calls.findIndex(isInGame)
  if (at < 0 || isHarmless(mishap, calls[0], debug)) return undefined
  const place = `${calls[at].path}:${calls[at].line}`
  const inside = at > 0 ? `in this call of ${calls[at - 1].name}, ` : ""
  const advice = ADVICE[mishap.kind](mishap.value)
  return { place, text: `${place}: warning: ${inside}${advice}\n    ${calls[at].text}` }
}
