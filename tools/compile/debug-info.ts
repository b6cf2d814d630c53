// From places in the image to places in the source.
import { explainPanics } from "./explain-runtime.ts"
import { runIndexAt, type CodeOrigin, type DebugInfo, type FunctionInfo } from "./optimise/compiled.ts"

export type { DebugInfo, FunctionInfo }

export interface Place {
  path: string
  line: number
  text: string
}

/** The file that a source offset is in, and the offset within it. */
export function fileAt(
  { sources }: DebugInfo,
  offset: number,
): { path: string; text: string; offset: number } {
  let index = 0
  while (index < sources.length - 1 && offset >= sources[index].length) offset -= sources[index++].length
  const { path, text } = sources[index]
  return { path: path.replaceAll("\\", "/"), text, offset }
}

export function placeAt(debug: DebugInfo, sourceOffset: number): Place {
  const { path, text, offset } = fileAt(debug, sourceOffset)
  const line = text.slice(0, offset).split("\n").length
  return { path, line, text: text.split("\n")[line - 1].trim() }
}

function originsOfRun({ runs, origins }: DebugInfo, run: number): CodeOrigin[] {
  const found = []
  for (let index: number | undefined = runs[run]?.origin; index !== undefined; index = origins[index].caller)
    found.push(origins[index])
  return found
}

/**
 * The source's calls at a program counter, innermost first: more than one where code was inlined.
 * The counter has already passed the instruction in hand.
 */
export const originsAt = (debug: DebugInfo, pc: number): CodeOrigin[] =>
  originsOfRun(debug, runIndexAt(debug, pc - 1))

/** Every function of the source that has a part in the statement that ends at a program counter. */
export function functionsBehind(debug: DebugInfo, pc: number): FunctionInfo[] {
  let run = runIndexAt(debug, pc - 1)
  const origins = originsOfRun(debug, run)
  while (debug.runs[run]?.isInsideStatement) origins.push(...originsOfRun(debug, --run))
  return origins.map(({ owner }) => debug.functions[owner])
}

/** The functions of the source that have code left in the image. */
export const functionsWithCode = ({ functions, origins }: DebugInfo): Set<FunctionInfo> =>
  new Set(origins.map(({ owner }) => functions[owner]))

/** The calls of the source behind a stack of program counters, innermost first. */
export function callsAt(debug: DebugInfo, pcs: number[]): (Place & { name: string })[] {
  return pcs
    .flatMap(pc => originsAt(debug, pc))
    .map(({ offset, owner }) => ({ ...placeAt(debug, offset), name: debug.functions[owner].name }))
}

export const isInGame = ({ path }: Place): boolean => path.startsWith("src/games/")

const quoted = ({ path, line, text }: Place): string => `\n    at ${path}:${line}\n        ${text}`

/** The innermost line of a game in an error's stack, which is 16-bit program counters in hex. */
function gameLineIn(stack: string, debug: DebugInfo): string {
  const pcs = (stack.match(/..../g) ?? []).map(pc => parseInt(pc.slice(2) + pc.slice(0, 2), 16))
  const place = callsAt(debug, pcs).find(isInGame)
  return place ? quoted(place) : ""
}

/** The line at which the runtime crashed, and the line of a game that led there. */
function lastLinesIn(stack: string, debug: DebugInfo): string {
  const calls = callsAt(debug, stack.split(" ").map(Number))
  const lines = calls.filter(call => call === calls[0] || call === calls.find(isInGame))
  return `. This line ran last, though the cause may lie earlier, so heed any warnings:${lines.map(quoted).join("")}`
}

/** Rewrites the runtime's stack frames (`at move_F12 (pc:34)`) as file, line and source text, and explains panics. */
export function withSourceLines(message: string, debug: DebugInfo): string {
  const explained = explainPanics(message)
    .replace(/ \(stack ([0-9a-f]*)\)$/gm, (_, stack) => gameLineIn(stack, debug))
    .replace(/ \(last at ([\d ]+)\)$/gm, (_, stack) => lastLinesIn(stack, debug))
    // A recursion repeats one frame.
    .replace(/^(! +at .*\n)\1+/gm, "$1")
  return explained.replace(/^[*!] +at \w*_F(\d+) \(pc:(\d+)\)/gm, (frame, index, pc) => {
    const lines = originsAt(debug, debug.starts[+index] + Number(pc)).map(({ offset, owner }) => {
      const { path, line, text } = placeAt(debug, offset)
      return `    at ${debug.functions[owner].name} (${path}:${line})\n        ${text}`
    })
    return lines.join("\n") || frame
  })
}

/** The function of the source that a sampled program counter is in. */
export function functionAt(debug: DebugInfo, pc: number): FunctionInfo | undefined {
  return debug.functions[originsAt(debug, pc)[0]?.owner]
}
