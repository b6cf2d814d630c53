// Finds the globals that never change, and those that nothing reads.
import { sizeOf } from "./assemble.ts"
import { isConstant } from "./effects.ts"
import { Op } from "./ops.ts"
import { countUses, leaf, namesFunction, rewriteAll, store, visit, visitAll } from "./program.ts"
import type { Block, Node, Program } from "./program.ts"
import { foldWith } from "./pass-fold.ts"

const LOAD_BYTES = 2
const STORE_BYTES = 2

/** The blocks that run exactly once before all later ones: no jump passes over them, either way. */
function spineOf(blocks: Block[]): Set<Block> {
  const spine = new Set(blocks)
  blocks.forEach(({ exits }, from) => {
    for (const to of exits.map(exit => blocks.indexOf(exit)))
      for (const passed of to > from ? blocks.slice(from + 1, to) : blocks.slice(to, from + 1))
        spine.delete(passed)
  })
  return spine
}

/** A global is settled if its one store is in the top-level code, before any mention of code that reads it. */
export function settleGlobals(program: Program): void {
  const stores = countUses(program, ({ op }) => op === Op.StoreGlobal)
  const loads = countUses(program, ({ op }) => op === Op.LoadGlobal)
  const mayBeRead = new Set<number>()
  const mayRun = new Set<number>()
  function note(found: Node): void {
    if (found.op === Op.LoadGlobal) mayBeRead.add(found.operand)
    if (!namesFunction(found) || mayRun.has(found.operand)) return
    mayRun.add(found.operand)
    visitAll(program.functions.get(found.operand)!, note)
  }

  const values = new Map<number, Node>()
  function replace(found: Node): Node {
    const value = found.op === Op.LoadGlobal && values.get(found.operand)
    return value ? leaf(value.op, found.origin, value.operand) : found
  }
  function isWorthCopying(value: Node, uses: number): boolean {
    if (value.op === Op.LoadGlobal) return program.settled.has(value.operand)
    if (!isConstant(value)) return false
    return value.op !== Op.Integer || uses * (sizeOf(value) - LOAD_BYTES) <= sizeOf(value) + STORE_BYTES
  }

  const { blocks } = program.functions.get(0)!
  const spine = spineOf(blocks)
  for (const block of blocks)
    for (const statement of block.code) {
      visit(statement, note)
      const { op, operand: global, args } = statement
      if (op !== Op.StoreGlobal || !spine.has(block) || stores.get(global) !== 1 || mayBeRead.has(global))
        continue
      program.settled.add(global)
      const value = foldWith(args[0], replace)
      if (isWorthCopying(value, loads.get(global) ?? 0)) values.set(global, value)
    }
  for (const func of program.functions.values()) rewriteAll(func, replace)
}

/** The value goes into a variable that nothing reads, and so is dropped unless it may throw. */
export function dropUnreadGlobals(program: Program): void {
  const loads = countUses(program, ({ op }) => op === Op.LoadGlobal)
  for (const func of program.functions.values())
    for (const block of func.blocks)
      block.code = block.code.map(statement => {
        const { op, operand, args, origin } = statement
        return op === Op.StoreGlobal && !loads.has(operand)
          ? store(func.variableCount++, args[0], origin)
          : statement
      })
}
