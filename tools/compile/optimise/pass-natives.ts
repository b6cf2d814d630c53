// Takes out what the compiler puts before a call of a native: its look-up by name, and the copy of a spread list.
import { GLOBAL_COUNT_AT } from "./layout.ts"
import { Name, Op } from "./ops.ts"
import { countUses, isLoadOf, leaf, node, rewriteAll, withArgs } from "./program.ts"
import type { Node, Program } from "./program.ts"

/** Of `Math` or of the core, or the `alloc` of `Image` or of `Buffer`. */
function isLookUp({ op, operand, args }: Node): boolean {
  if (op === Op.MathField || op === Op.DeviceScriptField) return true
  return op === Op.BuiltinField && operand === Name.alloc && args[0].op === Op.BuiltinObject
}

/** The runtime's own names under which the program may store something of its own. */
const namesInUse = (program: Program): Map<number, number> =>
  countUses(program, ({ op }) => op === Op.BuiltinString)

/** Looks each native that belongs to no object up once, into a global. */
export function keepNatives(program: Program): void {
  const { functions } = program
  const replaced = namesInUse(program)
  let nextGlobal = program.header.readUInt16LE(GLOBAL_COUNT_AT)
  const stores = new Map<string, Node>()
  function keep(found: Node): Node {
    if (!isLookUp(found) || replaced.has(found.operand)) return found
    const key = [found.op, found.operand, found.args[0]?.operand].join()
    if (!stores.has(key)) stores.set(key, node(Op.StoreGlobal, nextGlobal++, [found], found.origin))
    return leaf(Op.LoadGlobal, found.origin, stores.get(key)!.operand)
  }
  for (const func of functions.values()) rewriteAll(func, keep)
  functions.get(0)!.blocks[0].code.unshift(...stores.values())
}

/** Tells whether a value is sure to be an image's `blit`: read from the image, or from a global that holds no other. */
function findBlits(program: Program): (value: Node) => boolean {
  const isField = ({ op, operand }: Node): boolean => op === Op.BuiltinField && operand === Name.blit
  const others = countUses(program, ({ op, args }) => op === Op.StoreGlobal && !isField(args[0]))
  return value => isField(value) || (value.op === Op.LoadGlobal && !others.has(value.operand))
}

/** For `callee(...list)` the compiler stores the callee, makes an array, stores it, adds the list to it, and calls. */
const SPREAD = [Op.StoreLocal, Op.AllocArray, Op.StoreLocal, Op.Call0 + 1, Op.CallArray]

/** `blit` can be called only with a spread list. Unlike a script with a rest parameter, it leaves the list as it is. */
export function spreadInPlace(program: Program): void {
  if (namesInUse(program).has(Name.blit)) return
  const isBlit = findBlits(program)
  for (const { blocks } of program.functions.values())
    for (const { code } of blocks)
      for (let at = 0; at < code.length; at++) {
        if (!SPREAD.every((op, i) => code[at + i]?.op === op)) continue
        const [storeCallee, , , add, call] = code.slice(at)
        const [callee] = storeCallee.args
        const addsList = add.args[0].op === Op.BuiltinField && add.args[0].operand === Name.pushRange
        if (addsList && isLoadOf(call.args[0], storeCallee.operand) && isBlit(callee))
          code.splice(at, SPREAD.length, withArgs(call, [callee, add.args[1]]))
      }
}
