// From a program to an image, with debug information to match.
import type { Compiled, DebugInfo } from "./compiled.ts"
import { assemble } from "./assemble.ts"
import { FUNCTION_BYTES, FunctionField, HEADER_BYTES, Section, SECTION_TABLE_AT } from "./layout.ts"
import type { Func, Origin, Program } from "./program.ts"

const FUNCTION_ALIGNMENT = 4
const IMAGE_ALIGNMENT = 32

function headerOf(func: Func, start: number, length: number): Buffer {
  const header = Buffer.alloc(FUNCTION_BYTES)
  header.writeUInt32LE(start, FunctionField.Start)
  header.writeUInt32LE(length, FunctionField.Length)
  header.writeUInt16LE(func.variableCount - 1, FunctionField.Slots)
  header.writeUInt16LE(func.name, FunctionField.Name)
  header[FunctionField.Args] = func.params.length
  header[FunctionField.Flags] = func.flags
  header[FunctionField.Tries] = func.tryFrames
  return header
}

function joinSections(oldHeader: Buffer, sections: Buffer[]): Buffer {
  const header = Buffer.from(oldHeader)
  let end = HEADER_BYTES
  sections.forEach(({ length }, i) => {
    header.writeUInt32LE(end, SECTION_TABLE_AT + 8 * i)
    header.writeUInt32LE(length, SECTION_TABLE_AT + 8 * i + 4)
    end += length
  })
  return Buffer.concat([header, ...sections], Math.ceil(end / IMAGE_ALIGNMENT) * IMAGE_ALIGNMENT)
}

/** Functions are written in the order of the program's map. */
export function encode(program: Program, { functions, sources }: DebugInfo): Compiled {
  const debug: DebugInfo = { functions, sources, starts: [], runs: [], origins: [] }
  const indexes = new Map<Origin, number>()
  function indexOf(origin: Origin): number {
    const { offset, owner, caller } = origin
    if (!indexes.has(origin))
      indexes.set(origin, debug.origins.push({ offset, owner, caller: caller && indexOf(caller) }) - 1)
    return indexes.get(origin)!
  }

  const codeStart = HEADER_BYTES + program.functions.size * FUNCTION_BYTES
  const code: number[] = []
  const headers = [...program.functions.values()].map(func => {
    const start = code.length
    debug.starts.push(codeStart + start)
    for (const instruction of assemble(func)) {
      const origin = indexOf(instruction.origin)
      const run = debug.runs.at(-1)
      const pc = codeStart + code.length
      if (!instruction.startsStatement) {
        if (run?.origin !== origin) debug.runs.push({ pc, origin, isInsideStatement: true })
      } else if (run?.origin !== origin || run.isInsideStatement) debug.runs.push({ pc, origin })
      code.push(...instruction.bytes)
    }
    while (code.length % FUNCTION_ALIGNMENT) code.push(0)
    return headerOf(func, codeStart + start, code.length - start)
  })
  const sections = [...program.sections]
  sections[Section.Functions] = Buffer.concat(headers)
  sections[Section.Code] = Buffer.from(code)
  return { image: new Uint8Array(joinSections(program.header, sections)), debug }
}
