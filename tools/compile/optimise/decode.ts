// From the compiler's image to a program.
import { runIndexAt, type Compiled, type DebugInfo } from "./compiled.ts"
import * as layout from "./layout.ts"
import { argumentCount, FIRST_LONG_NUMBER, FIRST_SMALL_INTEGER, isStatement, Op } from "./ops.ts"
import { SMALL_INTEGER_ZERO, takesNumber } from "./ops.ts"
import { lastOf, leaf, node, RESULT, rewriteAll, store, visitAll } from "./program.ts"
import type { Block, Func, Node, Origin, Program } from "./program.ts"

const { FunctionField, Section } = layout
const FORKS: number[] = [Op.JumpIfFalse, Op.JumpIfNullish, Op.Try]
const JUMPS: number[] = [...FORKS, Op.Jump, Op.EndTry, Op.ThrowJump]
const ENDS: number[] = [...JUMPS, Op.Return, Op.Throw]

/** Statements by their address. A jump's operand is the address that it leads to. */
function readStatements(
  image: Buffer,
  pc: number,
  end: number,
  originAt: (pc: number) => Origin,
): Map<number, Node> {
  function readNumber(): number {
    const first = image[pc++]
    if (first < FIRST_LONG_NUMBER) return first
    const length = (first & 3) + 1
    const size = image.readUIntBE(pc, length)
    pc += length
    return (first & 4 ? -size : size) | 0
  }

  const statements = new Map<number, Node>()
  const stack: Node[] = []
  // Zeros pad the end of a function.
  for (let start = pc; pc < end && image[pc] !== 0;) {
    const at = pc
    const op = image[pc++]
    if (op >= FIRST_SMALL_INTEGER) {
      stack.push(leaf(Op.Integer, originAt(at), op - SMALL_INTEGER_ZERO))
      continue
    }
    const operand = (takesNumber(op) ? readNumber() : 0) + (JUMPS.includes(op) ? at : 0)
    const read = node(op, operand, stack.splice(stack.length - argumentCount(op)), originAt(at))
    if (isStatement(op)) {
      statements.set(start, read)
      start = pc
    } else stack.push(read)
  }
  return statements
}

function splitIntoBlocks(statements: Map<number, Node>): Block[] {
  const targets = new Set(
    [...statements.values()].filter(({ op }) => JUMPS.includes(op)).map(jump => jump.operand),
  )
  const starting = new Map<number, Block>()
  let open: Block | undefined
  for (const [pc, statement] of statements) {
    if (!open || targets.has(pc)) starting.set(pc, (open = { code: [], exits: [] }))
    open.code.push(statement)
    if (ENDS.includes(statement.op)) open = undefined
  }
  const blocks = [...starting.values()]
  blocks.forEach((block, i) => {
    const { op, operand, args, origin } = lastOf(block)
    if (JUMPS.includes(op)) {
      block.code[block.code.length - 1] = node(op, 0, args, origin)
      block.exits = FORKS.includes(op) ? [blocks[i + 1], starting.get(operand)!] : [starting.get(operand)!]
    } else if (!ENDS.includes(op)) {
      block.code.push(leaf(Op.Jump, origin))
      block.exits = [blocks[i + 1]]
    }
  })
  if (blocks.some(({ exits }) => exits.some(exit => !exit)))
    throw new Error("The image has a jump to nowhere.")
  return blocks
}

function readFunction(image: Buffer, header: Buffer, id: number, debug: DebugInfo): Func {
  const origins: Origin[] = []
  function originAt(pc: number): Origin {
    const index = debug.runs[runIndexAt(debug, pc)]?.origin ?? 0
    return (origins[index] ??= { offset: debug.origins[index].offset, owner: id })
  }
  const start = header.readUInt32LE(FunctionField.Start)
  const end = start + header.readUInt32LE(FunctionField.Length)
  const slots = header.readUInt16LE(FunctionField.Slots)
  const flags = header[FunctionField.Flags]
  const tryFrames = header[FunctionField.Tries]
  // A handler may be entered from anywhere, and a constructor's result is taken from its first slot.
  const pinnedCount = tryFrames ? slots : flags & layout.IS_CONSTRUCTOR ? 1 : 0
  return {
    id,
    name: header.readUInt16LE(FunctionField.Name),
    flags,
    tryFrames,
    params: Array.from({ length: header[FunctionField.Args] }, (_, slot) => slot + 1),
    variableCount: slots + 1,
    pinned: new Set(Array(pinnedCount).keys()),
    blocks: splitIntoBlocks(readStatements(image, start, end, originAt)),
  }
}

/** A closure names a slot, and how many makers up from itself that is. */
function pinCapturedSlots(functions: Func[]): void {
  const makers = functions.map(() => new Set<Func>())
  for (const func of functions)
    visitAll(func, ({ op, operand }) => op === Op.MakeClosure && makers[operand].add(func))
  for (const func of functions)
    visitAll(func, ({ op, operand, args }) => {
      if (op !== Op.LoadClosure && op !== Op.StoreClosure) return
      let owners = [func]
      for (let level = args[0].operand; level > 0; level--)
        owners = owners.flatMap(({ id }) => [...makers[id]])
      for (const owner of owners) owner.pinned.add(operand)
    })
}

/** Slot n becomes variable n + 1. Locals start undefined, which a first block now says outright. */
function turnSlotsIntoVariables(func: Func): void {
  rewriteAll(func, found => {
    const { op, operand, args, origin } = found
    if (op === Op.LoadResult) return leaf(Op.LoadLocal, origin, RESULT)
    if (op === Op.StoreResult) return store(RESULT, args[0], origin)
    if (op !== Op.LoadLocal && op !== Op.StoreLocal) return found
    if (!func.pinned.has(operand)) return node(op, operand + 1, args, origin)
    return node(op === Op.LoadLocal ? Op.LoadPinned : Op.StorePinned, operand, args, origin)
  })
  const { origin } = func.blocks[0].code[0]
  const code = []
  for (let variable = func.params.length + 1; variable < func.variableCount; variable++)
    code.push(store(variable, leaf(Op.Undefined, origin), origin))
  func.blocks.unshift({ code: [...code, leaf(Op.Jump, origin)], exits: [func.blocks[0]] })
}

export function decode({ image: bytes, debug }: Compiled): Program {
  const image = Buffer.from(bytes)
  const sections = Array.from({ length: layout.SECTION_COUNT }, (_, i) => {
    const start = image.readUInt32LE(layout.SECTION_TABLE_AT + 8 * i)
    return image.subarray(start, start + image.readUInt32LE(layout.SECTION_TABLE_AT + 8 * i + 4))
  })
  const headers = sections[Section.Functions]
  const functions = Array.from({ length: headers.length / layout.FUNCTION_BYTES }, (_, id) =>
    readFunction(image, headers.subarray(id * layout.FUNCTION_BYTES), id, debug),
  )
  pinCapturedSlots(functions)
  functions.forEach(turnSlotsIntoVariables)
  return {
    functions: new Map(functions.entries()),
    settled: new Set(),
    header: image.subarray(0, layout.HEADER_BYTES),
    sections,
  }
}
