// Drops stores that nothing reads, and works a value that is read once out where it is read.
import { canCross, mayThrow, variableSetBy } from "./effects.ts"
import { findLiveness, liveAtEnd, liveBefore, type Liveness } from "./liveness.ts"
import { MAX_STACK_DEPTH, Op } from "./ops.ts"
import { has, isLoadOf, lastOf, predecessors, visit } from "./program.ts"
import type { Block, Func, Node, Program, Variables } from "./program.ts"
import { foldWith } from "./pass-fold.ts"

const stackDepthOf = ({ args }: Node): number =>
  args.reduce((depth, arg, below) => Math.max(depth, below + stackDepthOf(arg)), 1)

function countLoads(statement: Node, variable: number): number {
  let count = 0
  visit(statement, found => isLoadOf(found, variable) && count++)
  return count
}

function isUseless({ op, operand, args: [value] }: Node, liveAfter: Variables): boolean {
  return op === Op.StoreLocal && (isLoadOf(value, operand) || (!has(liveAfter, operand) && !mayThrow(value)))
}

/** Gives what is live after each statement that is left. */
function dropDeadStores(block: Block, live: Variables): Variables[] {
  const kept = []
  const liveAfter = []
  for (const statement of block.code.reverse()) {
    if (isUseless(statement, live)) continue
    kept.push(statement)
    liveAfter.push(live)
    live = liveBefore(statement, live)
  }
  block.code = kept.reverse()
  return liveAfter.reverse()
}

/** The first statement that reads what `code[at]` stores, if the value can be moved that far. Else -1. */
function reachOf(code: Node[], at: number, program: Program): number {
  const { operand: variable, args } = code[at]
  for (at++; at < code.length && !has(code[at].reads, variable); at++)
    if (variableSetBy(code[at]) === variable || !canCross(args[0], code[at], program)) return -1
  return at
}

function moveIntoUses(block: Block, liveAfter: Variables[], program: Program): void {
  const { code } = block
  block.code = []
  // Going forwards, a move only lengthens the lives of variables whose stores have been dealt with.
  code.forEach((statement, at) => {
    const { op, operand: variable, args } = statement
    const useAt = op === Op.StoreLocal ? reachOf(code, at, program) : -1
    const use = code[useAt]
    const isLastUse = use && (variableSetBy(use) === variable || !has(liveAfter[useAt], variable))
    if (isLastUse && countLoads(use, variable) === 1) {
      const merged = foldWith(use, found => (isLoadOf(found, variable) ? args[0] : found))
      if (stackDepthOf(merged) < MAX_STACK_DEPTH) return void (code[useAt] = merged)
    }
    block.code.push(statement)
  })
}

/** A value that only one side of a branch needs is worked out on that side. */
function moveIntoBranches(
  block: Block,
  liveness: Liveness,
  before: Map<Block, Block[]>,
  program: Program,
): void {
  if (lastOf(block).op !== Op.JumpIfFalse) return
  for (let at = block.code.length - 2; at >= 0; at--) {
    const statement = block.code[at]
    if (statement.op !== Op.StoreLocal) continue
    const sides = block.exits.filter(exit => has(liveness.get(exit)!, statement.operand))
    if (sides.length !== 1 || before.get(sides[0])!.length > 1 || mayThrow(statement.args[0])) continue
    if (reachOf(block.code, at, program) !== block.code.length) continue
    block.code.splice(at, 1)
    sides[0].code.unshift(statement)
    liveness.set(sides[0], liveBefore(statement, liveness.get(sides[0])!))
  }
}

export function removeTemporaries(func: Func, program: Program): boolean {
  const liveness = findLiveness(func)
  const before = predecessors(func)
  let changed = false
  for (const block of func.blocks) {
    const { length } = block.code
    moveIntoUses(block, dropDeadStores(block, liveAtEnd(block, liveness)), program)
    moveIntoBranches(block, liveness, before, program)
    changed ||= block.code.length < length
  }
  return changed
}
