// Drops the functions and methods that nothing can reach.
import { Name, Op } from "./ops.ts"
import { namesFunction, visit, type Node, type Program } from "./program.ts"

/** The name in `Class.prototype.name = function`. The runtime calls only methods with its own, built-in names. */
function methodSetBy({ op, args: [object, name, value] }: Node): number | undefined {
  if (op !== Op.IndexSet || name.op !== Op.AsciiString || value.op !== Op.Function) return undefined
  const isPrototype = object.op === Op.BuiltinField && object.operand === Name.prototype
  return isPrototype && object.args[0].op === Op.Function ? name.operand : undefined
}

/** As for the compiler, a method is in use if its name is. Here the name must stand in code that is itself in use. */
export function dropUnusedFunctions({ functions }: Program): void {
  const reached = new Set<number>()
  const names = new Set<number>()
  const unnamedMethods = new Set<Node>()
  function note(found: Node): void {
    if (namesFunction(found)) reach(found.operand)
    else if (found.op === Op.AsciiString || found.op === Op.AsciiField) names.add(found.operand)
  }
  function reach(id: number): void {
    if (reached.has(id)) return
    reached.add(id)
    for (const { code } of functions.get(id)!.blocks)
      for (const statement of code) {
        if (methodSetBy(statement) === undefined) visit(statement, note)
        else unnamedMethods.add(statement)
      }
  }

  reach(0)
  for (let count = 0; count !== reached.size + names.size;) {
    count = reached.size + names.size
    for (const method of unnamedMethods) {
      if (!names.has(methodSetBy(method)!)) continue
      unnamedMethods.delete(method)
      visit(method, note)
    }
  }
  for (const { id, blocks } of functions.values()) {
    if (!reached.has(id)) functions.delete(id)
    for (const block of blocks) block.code = block.code.filter(statement => !unnamedMethods.has(statement))
  }
}
