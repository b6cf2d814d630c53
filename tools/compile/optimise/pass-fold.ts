// Works out what is known at build time, and picks the shorter of two opcodes that do the same.
import { isBoolean, isConstant, isInteger, isNumber } from "./effects.ts"
import { Name, Op } from "./ops.ts"
import { leaf, node, RESULT, rewrite, rewriteAll, store, type Func, type Node } from "./program.ts"

const ARITHMETIC: Record<number, ((a: number, b: number) => number | boolean) | undefined> = {
  [Op.Negate]: a => -a,
  [Op.Abs]: a => Math.abs(a),
  [Op.BitNot]: a => ~a,
  [Op.Add]: (a, b) => a + b,
  [Op.Subtract]: (a, b) => a - b,
  [Op.Multiply]: (a, b) => a * b,
  [Op.Divide]: (a, b) => a / b,
  [Op.BitAnd]: (a, b) => a & b,
  [Op.BitOr]: (a, b) => a | b,
  [Op.BitXor]: (a, b) => a ^ b,
  [Op.ShiftLeft]: (a, b) => a << b,
  [Op.ShiftRight]: (a, b) => a >> b,
  [Op.ShiftRightUnsigned]: (a, b) => a >>> b,
  [Op.Equal]: (a, b) => a === b,
  [Op.NotEqual]: (a, b) => a !== b,
  [Op.Less]: (a, b) => a < b,
  [Op.LessOrEqual]: (a, b) => a <= b,
}

const isLiteral = (tree: Node, value: number): boolean => tree.op === Op.Integer && tree.operand === value
const boolean = (value: boolean, { origin }: Node): Node => leaf(value ? Op.True : Op.False, origin)

/** Whether a condition holds, if that is known. */
export function truthOf({ op, operand }: Node): boolean | undefined {
  if (op === Op.Integer) return operand !== 0
  if (op === Op.True || op === Op.Function) return true
  return op === Op.False || op === Op.Undefined || op === Op.Null ? false : undefined
}

function calculate(tree: Node): Node {
  const result = ARITHMETIC[tree.op]?.(tree.args[0].operand, tree.args[1]?.operand)
  if (typeof result === "boolean") return boolean(result, tree)
  // Fractions, overflow and minus zero are left to the VM.
  return result !== undefined && Object.is(result, result | 0) ? leaf(Op.Integer, tree.origin, result) : tree
}

function foldNode(tree: Node): Node {
  const { op, args, origin } = tree
  if (args.length === 0) return tree
  if (args.every(arg => arg.op === Op.Integer) && ARITHMETIC[op]) return calculate(tree)
  const [a, b] = args
  switch (op) {
    case Op.ToBool:
    case Op.Not: {
      const truth = truthOf(a)
      if (truth !== undefined) return boolean(truth === (op === Op.ToBool), tree)
      if (op === Op.ToBool) return isBoolean(a) ? a : tree
      if (a.op === Op.Not) return foldNode(node(Op.ToBool, 0, a.args, origin))
      if (a.op === Op.Equal) return node(Op.NotEqual, 0, a.args, origin)
      return a.op === Op.NotEqual ? node(Op.Equal, 0, a.args, origin) : tree
    }
    case Op.IsUndefined:
      return isConstant(a) ? boolean(a.op === Op.Undefined, tree) : tree
    case Op.Equal:
    case Op.NotEqual: {
      const isZeroTest = isInteger(a) && isLiteral(b, 0)
      if (!isZeroTest && b.op !== Op.Undefined) return tree
      // Only for integers: the VM takes a fraction to be false.
      const equal = foldNode(node(isZeroTest ? Op.Not : Op.IsUndefined, 0, [a], origin))
      return op === Op.Equal ? equal : foldNode(node(Op.Not, 0, [equal], origin))
    }
    case Op.Subtract:
      return isLiteral(b, 0) && isNumber(a) ? a : tree
    case Op.BitOr:
      return isLiteral(b, 0) ? (isInteger(a) ? a : node(Op.ToInt, 0, [a], origin)) : tree
    case Op.Call0 + 1:
      return a.op === Op.MathField && a.operand === Name.abs
        ? store(RESULT, node(Op.Abs, 0, [b], origin), origin)
        : tree
    default:
      return tree
  }
}

/** Folds `tree` with some of its nodes replaced. */
export const foldWith = (tree: Node, replace: (node: Node) => Node): Node =>
  rewrite(tree, found => foldNode(replace(found)))

export function foldAll(func: Func): void {
  rewriteAll(func, foldNode)
}
