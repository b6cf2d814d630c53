// From one function's blocks to its bytes. Variable n is slot n - 1 by now.
import { FIRST_LONG_NUMBER, FIRST_SMALL_INTEGER, Op, SMALL_INTEGER_ZERO, takesNumber } from "./ops.ts"
import { lastOf, leaf, node, RESULT, visit, withArgs } from "./program.ts"
import type { Block, Func, Node, Origin } from "./program.ts"

/** One opcode with its number. */
export interface Instruction {
  bytes: number[]
  origin: Origin
  startsStatement?: boolean
  /** Where it jumps to. */
  target?: Block
}

function numberBytes(value: number): number[] {
  if (value >= 0 && value < FIRST_LONG_NUMBER) return [value]
  const digits = []
  for (let rest = Math.abs(value); rest > 0; rest >>>= 8) digits.unshift(rest & 0xff)
  return [FIRST_LONG_NUMBER | (value < 0 ? 4 : 0) | (digits.length - 1), ...digits]
}

function bytesOf({ op, operand }: Node): number[] {
  const small = operand + SMALL_INTEGER_ZERO
  if (op === Op.Integer && small >= FIRST_SMALL_INTEGER && small <= 0xff) return [small]
  if (op === Op.LoadLocal) return operand === RESULT ? [Op.LoadResult] : [op, ...numberBytes(operand - 1)]
  if (op === Op.StoreLocal) return operand === RESULT ? [Op.StoreResult] : [op, ...numberBytes(operand - 1)]
  if (op === Op.LoadPinned) return [Op.LoadLocal, ...numberBytes(operand)]
  if (op === Op.StorePinned) return [Op.StoreLocal, ...numberBytes(operand)]
  return takesNumber(op) ? [op, ...numberBytes(operand)] : [op]
}

export function sizeOf(tree: Node): number {
  return tree.args.reduce((size, arg) => size + sizeOf(arg), bytesOf(tree).length)
}

/** `a < b` has no opposite of its own, because NaN fails `b <= a` too. */
function opposite(condition: Node): Node {
  const { op, args, origin } = condition
  if (op === Op.Equal) return node(Op.NotEqual, 0, args, origin)
  if (op === Op.NotEqual) return node(Op.Equal, 0, args, origin)
  return node(Op.Not, 0, [condition], origin)
}

function instructionsOf(block: Block, following: Block | undefined): Instruction[] {
  const instructions: Instruction[] = []
  function add(statement: Node, target?: Block): void {
    const start = instructions.length
    visit(statement, part => instructions.push({ bytes: bytesOf(part), origin: part.origin }))
    instructions[start].startsStatement = true
    instructions[instructions.length - 1].target = target
  }
  function goOnAt(target: Block): void {
    if (target === following) return
    const [first] = target.code
    // A return that is no longer than the jump to it is made on the spot.
    if (first.op === Op.Return && sizeOf(first) <= 2) add(first)
    else add(leaf(Op.Jump, last.origin), target)
  }

  const last = lastOf(block)
  const [first, second] = block.exits
  for (const statement of block.code.slice(0, -1)) add(statement)
  if (last.op === Op.Jump) goOnAt(first)
  else if (!second) add(last, first)
  else if (last.op === Op.JumpIfFalse && second === following)
    add(withArgs(last, [opposite(last.args[0])]), first)
  else {
    add(last, second)
    goOnAt(first)
  }
  return instructions
}

export function assemble({ blocks }: Func): Instruction[] {
  const code = blocks.map((block, i) => instructionsOf(block, blocks[i + 1]))
  // Every jump starts short, and grows until all of them reach.
  for (let hasGrown = true; hasGrown;) {
    const starts = new Map<Block, number>()
    const jumps = new Map<Instruction, number>()
    let pc = 0
    code.forEach((instructions, i) => {
      starts.set(blocks[i], pc)
      for (const instruction of instructions) {
        if (instruction.target) jumps.set(instruction, pc)
        pc += instruction.bytes.length
      }
    })
    hasGrown = false
    for (const [jump, at] of jumps) {
      const bytes = [jump.bytes[0], ...numberBytes(starts.get(jump.target!)! - at)]
      hasGrown ||= bytes.length !== jump.bytes.length
      jump.bytes = bytes
    }
  }
  return code.flat()
}
