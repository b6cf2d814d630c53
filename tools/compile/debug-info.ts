// From places in the image to places in the source.

export interface FunctionInfo {
  name: string
  startpc: number
  /** With its 16-byte header. */
  size: number
  location?: [offset: number, length: number]
}

export interface DebugInfo {
  functions: FunctionInfo[]
  /** Triples of (change in source offset, length, change in program counter). */
  srcmap: number[]
  /** Source offsets count through these files, end to end. */
  sources: { path: string; length: number; text: string }[]
}

export interface Place {
  path: string
  line: number
  text: string
}

export function placeAt({ sources }: DebugInfo, offset: number): Place {
  let index = 0
  while (index < sources.length - 1 && offset >= sources[index].length) offset -= sources[index++].length
  const { path, text } = sources[index]
  const line = text.slice(0, offset).split("\n").length
  return { path: path.replaceAll("\\", "/"), line, text: text.split("\n")[line - 1].trim() }
}

/** The source offset of each run of code, by the program counter where it starts. */
export function codeRuns({ srcmap }: DebugInfo): { pc: number; offset: number }[] {
  const runs = []
  for (let i = 0, offset = 0, pc = 0; i < srcmap.length; i += 3)
    runs.push({ offset: (offset += srcmap[i]), pc: (pc += srcmap[i + 2]) })
  return runs
}

/** Rewrites the runtime's stack frames (`at move_F12 (pc:34)`) as file, line and source text. */
export function withSourceLines(message: string, debug: DebugInfo): string {
  const runs = codeRuns(debug)
  return message.replace(/^[*!] +at (\w*)_F(\d+) \(pc:(\d+)\)/gm, (frame, name, index, pc) => {
    // The counter has already passed the instruction at fault.
    const at = debug.functions[+index]?.startpc + Number(pc) - 1
    const run = runs.findLast(({ pc }) => pc <= at)
    if (!run) return frame
    const { path, line, text } = placeAt(debug, run.offset)
    return `    at ${name} (${path}:${line})\n        ${text}`
  })
}

/** The function that a sampled program counter is in. The counter has passed the instruction in hand. */
export function functionAt(debug: DebugInfo, pc: number): DebugInfo["functions"][number] | undefined {
  return debug.functions.findLast(({ startpc }) => startpc < pc)
}
