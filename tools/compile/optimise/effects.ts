// What code reads and changes, and so what may be moved or dropped. An opcode that is not listed may do anything.
import { isAllocation, isCall, Name, Op } from "./ops.ts"
import { contains, has, RESULT, type Node, type Program } from "./program.ts"

const setOf = (...members: number[]): Set<number> => new Set(members)

const CONSTANTS = setOf(
  ...[Op.Integer, Op.Float, Op.NaN, Op.Infinity, Op.True, Op.False, Op.Undefined, Op.Null],
  ...[Op.BuiltinString, Op.AsciiString, Op.Utf8String, Op.Buffer, Op.Function, Op.BuiltinObject],
)
const INTEGERS = setOf(
  Op.Integer,
  Op.BitNot,
  Op.ToInt,
  Op.BitAnd,
  Op.BitOr,
  Op.BitXor,
  Op.ShiftLeft,
  Op.ShiftRight,
)
const NUMBERS = setOf(
  ...INTEGERS,
  ...[Op.Float, Op.Plus, Op.Negate, Op.Subtract, Op.Multiply, Op.Divide, Op.ShiftRightUnsigned],
)
const BOOLEANS = setOf(
  ...[Op.True, Op.False, Op.Not, Op.ToBool, Op.IsUndefined, Op.IsNullish, Op.IsNaN, Op.Less, Op.LessOrEqual],
  ...[Op.Equal, Op.NotEqual, Op.LooselyEqual, Op.LooselyNotEqual],
)
/** These never throw, and look into no object. */
const SELF_CONTAINED = setOf(
  ...[...CONSTANTS, ...NUMBERS, ...BOOLEANS],
  ...[Op.Abs, Op.TypeOf, Op.TypeOfString, Op.LoadLocal, Op.LoadGlobal, Op.MakeClosure],
)
const NEVER_THROW = setOf(...SELF_CONTAINED, Op.Add, Op.LoadPinned, Op.LoadClosure)
/** The runtime's own, which only compute. */
const MATH_NATIVES = setOf(
  ...[
    Name.abs,
    Name.ceil,
    Name.floor,
    Name.round,
    Name.min,
    Name.max,
    Name.pow,
    Name.idiv,
    Name.imod,
    Name.imul,
  ],
)
const SET_RESULT = setOf(Op.CallArray, Op.IndexDelete, Op.Catch, Op.Finally, Op.JumpIfNullish, Op.ThrowJump)
const OBJECT_STORES = setOf(Op.IndexSet, Op.StoreBuffer, Op.StorePinned, Op.StoreClosure)

export const isConstant = ({ op }: Node): boolean => CONSTANTS.has(op)
export const isInteger = ({ op }: Node): boolean => INTEGERS.has(op)
export const isBoolean = ({ op }: Node): boolean => BOOLEANS.has(op)
export const isNumber = ({ op, args }: Node): boolean =>
  NUMBERS.has(op) || (op === Op.Add && args.every(isNumber))
export const mayThrow = (value: Node): boolean => contains(value, ({ op }) => !NEVER_THROW.has(op))

/** Adding an object to a string looks into the object. */
const looksIntoObject = ({ op, args }: Node): boolean =>
  op === Op.Add ? !args.some(isNumber) : !SELF_CONTAINED.has(op)

const callsMath = ({ op, args: [callee] }: Node): boolean =>
  isCall(op) && callee.op === Op.MathField && MATH_NATIVES.has(callee.operand)

export function variableSetBy({ op, operand }: Node): number | undefined {
  if (op === Op.StoreLocal) return operand
  return isCall(op) || isAllocation(op) || SET_RESULT.has(op) ? RESULT : undefined
}

/** Whether working `value` out after `statement` is the same as working it out before. */
export function canCross(value: Node, statement: Node, { settled }: Program): boolean {
  const { op } = statement
  const variable = variableSetBy(statement)
  if (variable !== undefined && has(value.reads, variable)) return false
  if (isConstant(value) || op === Op.StoreLocal || op === Op.Jump || op === Op.JumpIfFalse) return true
  if (isAllocation(op) || callsMath(statement)) return true
  if (op === Op.StoreGlobal)
    return (
      !mayThrow(value) &&
      !contains(value, read => read.op === Op.LoadGlobal && read.operand === statement.operand)
    )
  if (contains(value, looksIntoObject)) return false
  // During a call, other fibers may run too.
  return (
    OBJECT_STORES.has(op) || !contains(value, read => read.op === Op.LoadGlobal && !settled.has(read.operand))
  )
}
