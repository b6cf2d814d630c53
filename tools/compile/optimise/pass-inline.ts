// Puts a function's code in place of calls to it, which saves its header and an allocation a call.
import { sizeOf } from "./assemble.ts"
import { FUNCTION_BYTES } from "./layout.ts"
import { isAllocation, isCall, Name, Op } from "./ops.ts"
import { contains, countUses, leaf, namesFunction, node, RESULT, store } from "./program.ts"
import type { Block, Func, Node, Origin, Program } from "./program.ts"

/** Bytes that a copy may add, because a call is dear. In a loop it may add more. */
const SPARE_BYTES = 12
const SPARE_BYTES_IN_LOOP = 24
const CALL_BYTES = 3
const LOAD_BYTES = 2

const calleeOf = ({ op, args }: Node): number | undefined =>
  isCall(op) && args[0].op === Op.Function ? args[0].operand : undefined

const statementsOf = ({ blocks }: Func): Node[] => blocks.flatMap(({ code }) => code)

function canInline(func: Func): boolean {
  function needsOwnFrame({ op, operand }: Node): boolean {
    if (op === Op.MakeClosure || op === Op.LoadClosure || op === Op.StoreClosure) return true
    if (op === Op.Function) return operand === func.id
    // What a function allocates for itself is let go when it returns. A caller's slot would hold on to it.
    return isAllocation(op) || (op === Op.BuiltinField && operand === Name.alloc)
  }
  const isPlain = func.flags === 0 && func.tryFrames === 0 && func.pinned.size === 0
  return isPlain && !statementsOf(func).some(statement => contains(statement, needsOwnFrame))
}

/** Estimates the bytes that one copy adds, and those that go with the function itself. */
function costOf(func: Func): { copy: number; own: number } {
  const statements = statementsOf(func)
  const size = statements.reduce((sum, statement) => sum + sizeOf(statement), 0)
  const returns = statements.filter(({ op }) => op === Op.Return).length
  return {
    copy: size - CALL_BYTES - LOAD_BYTES * func.params.length - returns - 1,
    own: size + FUNCTION_BYTES,
  }
}

/** The callee's blocks for one call: the first takes the arguments, and returns lead to `after`. */
function copyOf(callee: Func, call: Node, caller: Func, after: Block): Block[] {
  const base = caller.variableCount
  caller.variableCount += callee.variableCount
  const origins = new Map<Origin | undefined, Origin>([[undefined, call.origin]])
  function moved(origin: Origin | undefined): Origin {
    if (!origins.has(origin)) origins.set(origin, { ...origin!, caller: moved(origin!.caller) })
    return origins.get(origin)!
  }
  function copy({ op, operand, args, origin }: Node): Node {
    const isVariable = (op === Op.LoadLocal || op === Op.StoreLocal) && operand !== RESULT
    return node(op, isVariable ? base + operand : operand, args.map(copy), moved(origin))
  }

  const copies = new Map(
    callee.blocks.map(block => [block, { code: block.code.map(copy), exits: block.exits }]),
  )
  for (const block of copies.values()) {
    block.exits = block.exits.map(exit => copies.get(exit)!)
    const { op, args, origin } = block.code[block.code.length - 1]
    if (op !== Op.Return) continue
    block.code.splice(-1, 1, store(RESULT, args[0], origin), leaf(Op.Jump, origin))
    block.exits = [after]
  }

  // Missing arguments are undefined. Extra ones are worked out, into a variable that nothing reads.
  const values = call.args.slice(1)
  while (values.length < callee.params.length) values.push(leaf(Op.Undefined, call.origin))
  const blocks = [...copies.values()]
  blocks[0].code.unshift(
    ...values.map((value, i) => store(base + (callee.params[i] ?? 0), value, call.origin)),
  )
  return blocks
}

function blocksInLoops({ blocks }: Func): Set<Block> {
  const inLoops = new Set<Block>()
  const indexes = new Map(blocks.map((block, i) => [block, i]))
  blocks.forEach(({ exits }, from) => {
    for (const exit of exits) for (let i = indexes.get(exit)!; i <= from; i++) inLoops.add(blocks[i])
  })
  return inLoops
}

/** A script function takes a missing argument as undefined. */
function withoutLastUndefined(call: Node): Node {
  const { op, args, origin } = call
  if (op === Op.Call0 || args[args.length - 1].op !== Op.Undefined) return call
  return withoutLastUndefined(node(op - 1, 0, args.slice(0, -1), origin))
}

/** Works from the callees up, and has each function simplified before it is weighed or copied. */
export function inlineCalls(program: Program, simplify: (func: Func) => void): void {
  const { functions } = program
  const mentions = countUses(program, namesFunction)
  const calls = new Map<number | undefined, number>()
  for (const func of functions.values())
    for (const id of statementsOf(func).map(calleeOf)) calls.set(id, (calls.get(id) ?? 0) + 1)

  /** The bytes that inlining adds for each call, for the functions that are finished and allow it. */
  const prices = new Map<number | undefined, number>()
  function priceOf(func: Func): number {
    const { copy, own } = costOf(func)
    const count = calls.get(func.id)!
    const ifAllAreInlined = count === mentions.get(func.id) ? copy - own / count : copy
    return ifAllAreInlined <= SPARE_BYTES ? ifAllAreInlined : copy
  }

  function expand(block: Block, func: Func, spareBytes: number): Block[] {
    const blocks = [block]
    const { code, exits } = block
    block.code = []
    for (const statement of code) {
      const id = calleeOf(statement)
      const callee = id === undefined ? undefined : functions.get(id)
      if (callee && (prices.get(id) ?? Infinity) <= spareBytes) {
        const after: Block = { code: [], exits }
        const copy = copyOf(callee, statement, func, after)
        block.code.push(leaf(Op.Jump, statement.origin))
        block.exits = [copy[0]]
        blocks.push(...copy, (block = after))
      } else block.code.push(callee?.flags === 0 ? withoutLastUndefined(statement) : statement)
    }
    return blocks
  }

  const started = new Set<Func>()
  function finish(func: Func): void {
    if (started.has(func)) return
    started.add(func)
    for (const id of statementsOf(func).map(calleeOf)) if (id !== undefined) finish(functions.get(id)!)
    const inLoops = blocksInLoops(func)
    func.blocks = func.blocks.flatMap(block =>
      expand(block, func, inLoops.has(block) ? SPARE_BYTES_IN_LOOP : SPARE_BYTES),
    )
    simplify(func)
    if (calls.has(func.id) && canInline(func)) prices.set(func.id, priceOf(func))
  }
  functions.forEach(finish)
}
