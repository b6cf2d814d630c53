// Gives variables their slots. Those that are never live together share one, so that frames stay small, and one
// that no call interrupts lives in the result register, whose opcodes are a byte shorter.
import { variableSetBy } from "./effects.ts"
import { findLiveness, liveAtEnd, liveBefore } from "./liveness.ts"
import { Op } from "./ops.ts"
import { isLoadOf, membersOf, RESULT, rewrite, rewriteAll, withOperand } from "./program.ts"
import type { Func } from "./program.ts"

/** Variables that are joined into groups, each known by one of its members. */
class Groups {
  private readonly leaders: number[] = []

  of(variable: number): number {
    const leader = this.leaders[variable]
    return leader === undefined ? variable : (this.leaders[variable] = this.of(leader))
  }

  join(leader: number, other: number): void {
    if (this.of(leader) !== this.of(other)) this.leaders[this.of(other)] = this.of(leader)
  }
}

function renameVariables(func: Func, rename: (variable: number) => number): void {
  rewriteAll(func, found =>
    found.op === Op.LoadLocal || found.op === Op.StoreLocal
      ? withOperand(found, rename(found.operand))
      : found,
  )
  func.params = func.params.map(rename)
}

/** The compiler uses one temporary for many things. Each of them becomes a variable of its own. */
function splitVariables(func: Func): void {
  let count = RESULT + 1
  const fresh = (variable: number): number => (variable === RESULT ? RESULT : count++)
  const atStart = new Map(
    [...findLiveness(func)].map(([block, live]) => [
      block,
      new Map(membersOf(live).map(old => [old, fresh(old)])),
    ]),
  )
  const groups = new Groups()
  for (const block of func.blocks) {
    const names = new Map(atStart.get(block)).set(RESULT, RESULT)
    block.code = block.code.map(old => {
      const statement = rewrite(old, found =>
        found.op === Op.LoadLocal ? withOperand(found, names.get(found.operand)!) : found,
      )
      if (old.op !== Op.StoreLocal) return statement
      names.set(old.operand, fresh(old.operand))
      return withOperand(statement, names.get(old.operand)!)
    })
    for (const exit of block.exits)
      for (const [old, name] of atStart.get(exit)!) groups.join(name, names.get(old)!)
  }
  func.params = func.params.map(old => atStart.get(func.blocks[0])!.get(old) ?? fresh(old))
  const compact = new Map([[RESULT, RESULT]])
  renameVariables(func, variable => {
    const group = groups.of(variable)
    if (!compact.has(group)) compact.set(group, compact.size)
    return compact.get(group)!
  })
  func.variableCount = compact.size
}

/** For each variable, the others that it cannot share a slot with; and the pairs that are copied. */
function findClashes(func: Func): { clashes: Set<number>[]; copies: [number, number][] } {
  const clashes = Array.from({ length: func.variableCount }, () => new Set<number>())
  const copies: [number, number][] = []
  function clash(a: number, b: number): void {
    if (a === b) return
    clashes[a].add(b)
    clashes[b].add(a)
  }
  for (const a of func.params) for (const b of func.params) clash(a, b)
  const liveness = findLiveness(func)
  for (const block of func.blocks) {
    let live = liveAtEnd(block, liveness)
    for (const statement of [...block.code].reverse()) {
      const variable = variableSetBy(statement)
      if (variable !== undefined) {
        const isCopy = statement.op === Op.StoreLocal && statement.args[0].op === Op.LoadLocal
        const source = isCopy ? statement.args[0].operand : undefined
        if (source !== undefined) copies.push([variable, source])
        for (const other of membersOf(live)) if (other !== source) clash(variable, other)
      }
      live = liveBefore(statement, live)
    }
  }
  return { clashes, copies }
}

/** Afterwards variable n is slot n - 1. */
export function assignSlots(func: Func): void {
  splitVariables(func)
  const { clashes, copies } = findClashes(func)
  const places = new Map([[RESULT, RESULT], ...func.params.map((param, slot) => [param, slot + 1] as const)])
  const groups = new Groups()
  const rivalsOf = (variable: number): number[] => [...clashes[variable]].map(other => groups.of(other))

  for (const pair of copies) {
    let [kept, other] = pair.map(variable => groups.of(variable))
    if (places.has(other)) [kept, other] = [other, kept]
    if (places.has(other) || kept === other || rivalsOf(kept).includes(other)) continue
    groups.join(kept, other)
    for (const rival of clashes[other]) clashes[kept].add(rival)
  }
  for (let variable = 0; variable < func.variableCount; variable++) {
    if (places.has(variable) || groups.of(variable) !== variable) continue
    const taken = new Set(rivalsOf(variable).map(rival => places.get(rival)))
    let place = RESULT
    while (taken.has(place) || func.pinned.has(place - 1)) place++
    places.set(variable, place)
  }

  renameVariables(func, variable => places.get(groups.of(variable))!)
  func.variableCount = 1 + Math.max(...places.values(), ...[...func.pinned].map(slot => slot + 1))
  for (const block of func.blocks)
    block.code = block.code.filter(
      ({ op, operand, args }) => op !== Op.StoreLocal || !isLoadOf(args[0], operand),
    )
}
