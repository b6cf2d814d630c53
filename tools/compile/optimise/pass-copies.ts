// Where a variable is known to hold a constant or a copy of another, uses that instead.
import { sizeOf } from "./assemble.ts"
import { canCross, isConstant, variableSetBy } from "./effects.ts"
import { findLiveness } from "./liveness.ts"
import { Op } from "./ops.ts"
import { has, isLoadOf, isSame, leaf } from "./program.ts"
import type { Block, Func, Node, Program } from "./program.ts"
import { foldWith, truthOf } from "./pass-fold.ts"
import { loneTestOf } from "./pass-jumps.ts"

/** What variables hold. */
type Facts = Map<number, Node>

const LOAD_BYTES = 2

const isAsCheapAsLoad = (value: Node): boolean =>
  value.op === Op.LoadLocal ||
  value.op === Op.LoadGlobal ||
  (isConstant(value) && sizeOf(value) <= LOAD_BYTES)

function learn(facts: Facts, statement: Node, program: Program): void {
  for (const [variable, value] of facts) if (!canCross(value, statement, program)) facts.delete(variable)
  const variable = variableSetBy(statement)
  if (variable === undefined) return
  facts.delete(variable)
  const [value] = statement.args
  if (statement.op === Op.StoreLocal && isAsCheapAsLoad(value) && !isLoadOf(value, variable))
    facts.set(variable, value)
}

function apply(facts: Facts, tree: Node): Node {
  if (!tree.reads || facts.size === 0) return tree
  return foldWith(tree, found => {
    const value = found.op === Op.LoadLocal && facts.get(found.operand)
    return value ? leaf(value.op, found.origin, value.operand) : found
  })
}

/** What holds at the start of each block, by every way to it. */
function findFacts(func: Func, program: Program): Map<Block, Facts> {
  const liveness = findLiveness(func)
  const known = new Map<Block, Facts>([[func.blocks[0], new Map()]])
  const pending = new Set([func.blocks[0]])
  for (const block of pending) {
    pending.delete(block)
    const facts = new Map(known.get(block))
    for (const statement of block.code) learn(facts, statement, program)
    for (const exit of block.exits) {
      const old = known.get(exit)
      const agreed: Facts = new Map()
      for (const [variable, value] of old ?? facts) {
        const here = facts.get(variable)
        if (here && isSame(here, value) && has(liveness.get(exit)!, variable)) agreed.set(variable, value)
      }
      if (old?.size === agreed.size) continue
      known.set(exit, agreed)
      pending.add(exit)
    }
  }
  return known
}

export function propagateCopies(func: Func, program: Program): boolean {
  let changed = false
  for (const [block, facts] of findFacts(func, program)) {
    block.code = block.code.map(old => {
      const statement = apply(facts, old)
      changed ||= statement !== old
      learn(facts, statement, program)
      return statement
    })
    // A test whose outcome is known from here is passed by.
    block.exits = block.exits.map(exit => {
      const test = loneTestOf(exit)
      const truth = test && truthOf(apply(facts, test))
      if (truth === undefined) return exit
      changed = true
      return exit.exits[truth ? 0 : 1]
    })
  }
  return changed
}
