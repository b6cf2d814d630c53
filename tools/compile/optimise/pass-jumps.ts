// Straightens the flow, so that `&&`, `||`, `?:` and inlined returns jump straight to where they lead.
import { isConstant } from "./effects.ts"
import { findLiveness, liveAtEnd } from "./liveness.ts"
import { Op } from "./ops.ts"
import { has, isLoadOf, isSame, lastOf, leaf, predecessors, setLast, withArgs } from "./program.ts"
import type { Block, Func, Node } from "./program.ts"
import { truthOf } from "./pass-fold.ts"

/** The condition of a block that does nothing but test it. */
export const loneTestOf = ({ code: [first] }: Block): Node | undefined =>
  first.op === Op.JumpIfFalse ? first.args[0] : undefined

function simplifyBranch(block: Block): boolean {
  const branch = lastOf(block)
  if (branch.op !== Op.JumpIfFalse) return false
  const [condition] = branch.args
  const [ifTrue, ifFalse] = block.exits
  const truth = ifTrue === ifFalse && condition.op === Op.LoadLocal ? true : truthOf(condition)
  if (truth !== undefined) setLast(block, leaf(Op.Jump, branch.origin), [truth ? ifTrue : ifFalse])
  else if (condition.op === Op.Not) setLast(block, withArgs(branch, condition.args), [ifFalse, ifTrue])
  else if (condition.op === Op.ToBool) setLast(block, withArgs(branch, condition.args), block.exits)
  else return false
  simplifyBranch(block)
  return true
}

/** The limit ends the search in a loop that is empty. */
function pastJumps(block: Block, limit: number): Block {
  for (; block.code[0].op === Op.Jump && limit > 0; limit--) block = block.exits[0]
  return block
}

function dropUnreachable(func: Func): void {
  const reached = new Set([func.blocks[0]])
  for (const { exits } of reached) for (const exit of exits) reached.add(exit)
  func.blocks = func.blocks.filter(block => reached.has(block))
}

function joinBlocks(func: Func): void {
  const before = predecessors(func)
  const joined = new Set<Block>()
  for (const block of func.blocks) {
    if (joined.has(block)) continue
    while (lastOf(block).op === Op.Jump && before.get(block.exits[0])!.length === 1) {
      const [next] = block.exits
      block.code = [...block.code.slice(0, -1), ...next.code]
      block.exits = next.exits
      joined.add(next)
    }
  }
  func.blocks = func.blocks.filter(block => !joined.has(block))
}

/** Like the other passes that repeat, it tells whether it changed anything. */
export function tidyBlocks(func: Func): boolean {
  const count = func.blocks.length
  let changed = false
  for (const block of func.blocks) changed = simplifyBranch(block) || changed
  for (const block of func.blocks) block.exits = block.exits.map(exit => pastJumps(exit, count))
  dropUnreachable(func)
  joinBlocks(func)
  return changed || func.blocks.length < count
}

/** A branch on a variable need not lead to a second test of the same value. */
function skipRepeatedTest(block: Block): boolean {
  const [condition] = lastOf(block).args
  if (condition.op !== Op.LoadLocal && condition.op !== Op.LoadGlobal) return false
  const before = block.code.at(-2)
  const copy = before?.op === Op.StoreLocal && isSame(before.args[0], condition) ? before.operand : undefined
  let changed = false
  block.exits = block.exits.map((exit, side) => {
    const test = loneTestOf(exit)
    const isRepeat = test && (isSame(test, condition) || (copy !== undefined && isLoadOf(test, copy)))
    if (!isRepeat || exit.exits[side] === exit) return exit
    changed = true
    return exit.exits[side]
  })
  return changed
}

export function threadJumps(func: Func): boolean {
  const liveness = findLiveness(func)
  let changed = false
  for (const block of [...func.blocks].reverse()) {
    const { op } = lastOf(block)
    if (op === Op.JumpIfFalse) changed = skipRepeatedTest(block) || changed
    const before = block.code.at(-2)
    if (op !== Op.Jump || before?.op !== Op.StoreLocal) continue
    // A value that is stored only to be tested or returned after the jump is tested or returned here.
    const [next] = block.exits
    const [use] = next.code
    if (use.op !== Op.JumpIfFalse && use.op !== Op.Return) continue
    if (!isLoadOf(use.args[0], before.operand) || has(liveAtEnd(next, liveness), before.operand)) continue
    block.code.pop()
    setLast(block, withArgs(use, before.args), [...next.exits])
    changed = true
  }
  return changed
}

/** Lets a branch to a return of a constant use the last such return, in place of one of its own. */
export function shareReturns(func: Func): void {
  const kept: Block[] = []
  const replacements = new Map<Block, Block>()
  for (const block of [...func.blocks].reverse()) {
    const last = lastOf(block)
    if (last.op !== Op.Return || !isConstant(last.args[0])) continue
    const same = kept.find(other => isSame(lastOf(other), last))
    if (!same) kept.push(block)
    else if (block.code.length === 1) replacements.set(block, same)
  }
  for (const block of kept.filter(({ code }) => code.length > 1)) {
    const tail: Block = { code: [lastOf(block)], exits: [] }
    setLast(block, leaf(Op.Jump, lastOf(block).origin), [tail])
    func.blocks.splice(func.blocks.indexOf(block) + 1, 0, tail)
    for (const [replaced, same] of replacements) if (same === block) replacements.set(replaced, tail)
  }
  for (const block of func.blocks) block.exits = block.exits.map(exit => replacements.get(exit) ?? exit)
}
