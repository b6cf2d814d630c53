// An image, and where in the source its code comes from: what the optimiser takes and gives.

/** A function of the source. The image may hold it inlined, many times over. */
export interface FunctionInfo {
  name: string
  location?: [offset: number, length: number]
}

/** Where a piece of code was written. */
export interface CodeOrigin {
  offset: number
  /** An index into `functions`. */
  owner: number
  /** For inlined code, the index of the call's origin. */
  caller?: number
}

export interface SourceFile {
  path: string
  length: number
  text: string
  /** These two are a game's alone: see compile/checks/check-games.js. */
  warnings?: string[]
  roundedRemainders?: number[]
}

export interface DebugInfo {
  functions: FunctionInfo[]
  /** The program counter where each function of the image starts. */
  starts: number[]
  /** The code, in runs that each have one origin. One that starts inside a statement ends with it at the latest. */
  runs: { pc: number; origin: number; isInsideStatement?: boolean }[]
  origins: CodeOrigin[]
  /** Source offsets count through these files, end to end. */
  sources: SourceFile[]
}

export interface Compiled {
  image: Uint8Array
  debug: DebugInfo
}

export function runIndexAt({ runs }: DebugInfo, pc: number): number {
  let low = 0
  for (let high = runs.length; low < high;) {
    const middle = (low + high) >> 1
    if (runs[middle].pc <= pc) low = middle + 1
    else high = middle
  }
  return low - 1
}
